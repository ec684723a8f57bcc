/* Written by `npm run build`, after docs/openapi.json. */
export interface paths {
    "/help": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the commands, or explain one. */
        get: operations["get_help"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show what needs attention, and a line for each feature. */
        get: operations["get_overview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/doctor": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check Hermes, the settings and the stored data, and say how to mend what is wrong. */
        get: operations["get_doctor"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/digest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show what the next digest would hold, and leave it new. */
        get: operations["get_digest"];
        put?: never;
        /** Show what is new since the last digest, or schedule that as a daily message. */
        post: operations["post_digest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the settings. */
        get: operations["get_settings"];
        put?: never;
        /** Change a setting in config.yaml, or reset one or all of them. */
        post: operations["post_settings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pulse": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Say, cheaply, whether anything has changed. */
        get: operations["get_pulse"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/purge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Erase a secret from all that Workbench keeps. This can't be undone. */
        post: operations["post_memory_purge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/fresh/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Save a fact with the file that supports it. */
        post: operations["post_fresh_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/fresh/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the workspace's notes, each with its status now. */
        get: operations["get_fresh_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/fresh/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the source of one note again, or of them all. */
        get: operations["get_fresh_check"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/fresh/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say that a note's fact still holds, and accept its source as it is now. */
        post: operations["post_fresh_confirm"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/fresh/forget": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete a note. */
        post: operations["post_fresh_forget"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/fresh/workspaces": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the folders that have notes, then those that chats work in. */
        get: operations["get_fresh_workspaces"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** AddNoteArgs */
        AddNoteArgs: {
            /**
             * TEXT
             * @description Anchor: exact text from the file. Covers the whole lines that hold it, wherever they move.
             * @default null
             */
            quote?: string | null;
            /**
             * A-B
             * @description Anchor: line numbers, as in "12-14" or "12". Covers those lines, wherever they move.
             * @default null
             */
            lines?: string | null;
            /**
             * PATH
             * @description Anchor: a value in JSON, YAML or TOML (server.port, jobs[0].name), or a top-level or class-level name in Python (Config.PORT).
             * @default null
             */
            key?: string | null;
            /**
             * DIR
             * @description The workspace, if not this chat's or this terminal's folder.
             * @default null
             */
            workspace?: string | null;
            /**
             * FILE
             * @description The file that supports the fact, in the workspace.
             */
            source_path: string;
            /**
             * Fact
             * @description The fact, in at most 300 characters.
             */
            fact: string;
        };
        /** AddedNote */
        AddedNote: {
            /** Workspace */
            workspace: string;
            /**
             * Source Path
             * @description The file, from the workspace.
             */
            source_path: string;
            /**
             * Status
             * @description FRESH means that the source is unchanged, not that the claim is true.
             * @enum {string}
             */
            status: "FRESH" | "STALE" | "MISSING" | "UNKNOWN";
            /**
             * Reason
             * @description Why it isn't FRESH.
             */
            reason: string | null;
            /**
             * Anchor
             * @description What is covered; `file` is all of it.
             * @enum {string}
             */
            anchor: "file" | "quote" | "lines" | "key";
            /**
             * Key
             * @description The path of a `key` anchor.
             */
            key: string | null;
            /**
             * Line
             * @description Where the anchor now stands, if it was found.
             */
            line: number | null;
            /** End Line */
            end_line: number | null;
            /** Id */
            id: number;
            /** Fact */
            fact: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Changed At
             * Format: date-time
             * @description When its status last changed.
             */
            changed_at: string;
            /**
             * Created
             * @description False if the same note was there already; its baseline is kept.
             */
            created: boolean;
            /** Undo */
            undo: string | null;
        };
        /**
         * Args
         * @description Field descriptions become the help, the tool schema and the reference.
         */
        Args: Record<string, never>;
        /**
         * Attention
         * @description Something that needs a person. Foreign text in `text` is in code spans.
         */
        Attention: {
            /**
             * Kind
             * @description A stable name for this sort of item, such as `proposals_waiting`.
             */
            kind: string;
            /** Feature */
            feature: string;
            /**
             * Urgency
             * @description From 0 to 100; the overview puts the highest first.
             */
            urgency: number;
            /** Text */
            text: string;
            /**
             * Command
             * @description The command that deals with it.
             */
            command: string;
            /**
             * Ref
             * @description The id of the one thing that it is about, if any.
             * @default null
             */
            ref: string | null;
        };
        /** ChangeSettingArgs */
        ChangeSettingArgs: {
            /**
             * Key
             * @description One setting; all of them if left out.
             * @default null
             */
            key?: string | null;
            /**
             * Value
             * @description The new value.
             * @default null
             */
            value?: boolean | number | string | null;
            /**
             * Reset
             * @description Go back to the default.
             * @default false
             */
            reset?: boolean;
        };
        /** ChangedNote */
        ChangedNote: {
            /** Workspace */
            workspace: string;
            /**
             * Source Path
             * @description The file, from the workspace.
             */
            source_path: string;
            /**
             * Status
             * @description FRESH means that the source is unchanged, not that the claim is true.
             * @enum {string}
             */
            status: "FRESH" | "STALE" | "MISSING" | "UNKNOWN";
            /**
             * Reason
             * @description Why it isn't FRESH.
             */
            reason: string | null;
            /**
             * Anchor
             * @description What is covered; `file` is all of it.
             * @enum {string}
             */
            anchor: "file" | "quote" | "lines" | "key";
            /**
             * Key
             * @description The path of a `key` anchor.
             */
            key: string | null;
            /**
             * Line
             * @description Where the anchor now stands, if it was found.
             */
            line: number | null;
            /** End Line */
            end_line: number | null;
            /** Id */
            id: number;
            /** Fact */
            fact: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Changed At
             * Format: date-time
             * @description When its status last changed.
             */
            changed_at: string;
            /** Undo */
            undo: string | null;
        };
        /** Check */
        Check: {
            /** Name */
            name: string;
            /**
             * Status
             * @enum {string}
             */
            status: "ok" | "note" | "problem";
            /** Detail */
            detail: string;
            /**
             * Remedy
             * @default null
             */
            remedy: string | null;
        };
        /** CheckNotesArgs */
        CheckNotesArgs: {
            /**
             * DIR
             * @description The workspace, if not this chat's or this terminal's folder.
             * @default null
             */
            workspace?: string | null;
            /**
             * ID
             * @description The note's number.
             * @default null
             */
            note_id?: number | null;
        };
        /** CommandHelp */
        CommandHelp: {
            /** Command */
            command: string;
            /** Usage */
            usage: string;
            /** Summary */
            summary: string;
            /** Arguments */
            arguments: {
                [key: string]: string;
            };
        };
        /** ConfirmNoteArgs */
        ConfirmNoteArgs: {
            /**
             * TEXT
             * @description Anchor: exact text from the file. Covers the whole lines that hold it, wherever they move.
             * @default null
             */
            quote?: string | null;
            /**
             * A-B
             * @description Anchor: line numbers, as in "12-14" or "12". Covers those lines, wherever they move.
             * @default null
             */
            lines?: string | null;
            /**
             * PATH
             * @description Anchor: a value in JSON, YAML or TOML (server.port, jobs[0].name), or a top-level or class-level name in Python (Config.PORT).
             * @default null
             */
            key?: string | null;
            /**
             * DIR
             * @description The workspace, if not this chat's or this terminal's folder.
             * @default null
             */
            workspace?: string | null;
            /**
             * ID
             * @description The note's number.
             */
            note_id: number;
        };
        /** Diagnosis */
        Diagnosis: {
            /** Items */
            items: components["schemas"]["Check"][];
            /** Total */
            total: number;
            /** Problems */
            problems: number;
        };
        /** Digest */
        Digest: {
            /** Items */
            items: components["schemas"]["News"][];
            /** Total */
            total: number;
            /**
             * Schedule
             * @description Set when the schedule was changed.
             * @default null
             */
            schedule: ("daily" | "off") | null;
            /**
             * Message
             * @default null
             */
            message: string | null;
            /**
             * Undo
             * @default null
             */
            undo: string | null;
        };
        /** DigestArgs */
        DigestArgs: {
            /**
             * daily|off
             * @description Have Hermes send the digest at 09:00 each day, or stop that.
             * @default null
             */
            schedule?: ("daily" | "off") | null;
            /**
             * Quiet
             * @description In chat too, say nothing when nothing is new.
             * @default false
             */
            quiet?: boolean;
        };
        /** ErrorBody */
        ErrorBody: {
            error: components["schemas"]["Failure"];
        };
        /** Failure */
        Failure: {
            /**
             * Code
             * @enum {string}
             */
            code: "usage" | "invalid" | "forbidden" | "disabled" | "not_found" | "ambiguous" | "stale" | "conflict" | "obsolete" | "over_limit" | "blocked" | "storage" | "unavailable" | "internal";
            /** Message */
            message: string;
        };
        /** FeatureLine */
        FeatureLine: {
            /** Name */
            name: string;
            /** Title */
            title: string;
            /** Summary */
            summary: string;
            /** Command */
            command: string;
        };
        /** ForgetNoteArgs */
        ForgetNoteArgs: {
            /**
             * DIR
             * @description The workspace, if not this chat's or this terminal's folder.
             * @default null
             */
            workspace?: string | null;
            /**
             * ID
             * @description The note's number.
             */
            note_id: number;
        };
        /** Help */
        Help: {
            /** Items */
            items: components["schemas"]["CommandHelp"][];
            /** Total */
            total: number;
            /** Topic */
            topic: string;
        };
        /** HelpArgs */
        HelpArgs: {
            /**
             * feature
             * @description A feature, or a whole command.
             * @default []
             */
            topic?: string[];
        };
        /** ListNotesArgs */
        ListNotesArgs: {
            /**
             * DIR
             * @description The workspace, if not this chat's or this terminal's folder.
             * @default null
             */
            workspace?: string | null;
            /**
             * All
             * @description Show the notes of every workspace.
             * @default false
             */
            all?: boolean;
        };
        /**
         * News
         * @description Something that happened, for the digest.
         */
        News: {
            /** Feature */
            feature: string;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /** Text */
            text: string;
            /** Command */
            command: string;
        };
        /** Note */
        Note: {
            /** Workspace */
            workspace: string;
            /**
             * Source Path
             * @description The file, from the workspace.
             */
            source_path: string;
            /**
             * Status
             * @description FRESH means that the source is unchanged, not that the claim is true.
             * @enum {string}
             */
            status: "FRESH" | "STALE" | "MISSING" | "UNKNOWN";
            /**
             * Reason
             * @description Why it isn't FRESH.
             */
            reason: string | null;
            /**
             * Anchor
             * @description What is covered; `file` is all of it.
             * @enum {string}
             */
            anchor: "file" | "quote" | "lines" | "key";
            /**
             * Key
             * @description The path of a `key` anchor.
             */
            key: string | null;
            /**
             * Line
             * @description Where the anchor now stands, if it was found.
             */
            line: number | null;
            /** End Line */
            end_line: number | null;
            /** Id */
            id: number;
            /** Fact */
            fact: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Changed At
             * Format: date-time
             * @description When its status last changed.
             */
            changed_at: string;
        };
        /** NoteList */
        NoteList: {
            /** Items */
            items: components["schemas"]["Note"][];
            /** Total */
            total: number;
            /**
             * Workspace
             * @description Null for a list of every workspace.
             */
            workspace: string | null;
            /**
             * Parents
             * @description For an empty list, the folders above it that have notes.
             */
            parents: components["schemas"]["NoteWorkspace"][];
            /**
             * Meaning
             * @default FRESH means that the source is unchanged, not that the fact is true.
             */
            meaning: string;
        };
        /** NoteWorkspace */
        NoteWorkspace: {
            /** Path */
            path: string;
            /**
             * Notes
             * @description How many notes it has.
             */
            notes: number;
        };
        /** NoteWorkspaceList */
        NoteWorkspaceList: {
            /** Items */
            items: components["schemas"]["NoteWorkspace"][];
            /** Total */
            total: number;
        };
        /** Overview */
        Overview: {
            /** Items */
            items: components["schemas"]["Attention"][];
            /** Total */
            total: number;
            /** Profile */
            profile: string;
            /** Home */
            home: string;
            /**
             * Home Override
             * @description The other home that the memory lines are about.
             */
            home_override: string | null;
            /**
             * Features
             * @description The features that are on.
             */
            features: components["schemas"]["FeatureLine"][];
        };
        /** Pulse */
        Pulse: {
            /** Profile */
            profile: string;
            /** Home Override */
            home_override: string | null;
            /**
             * Features
             * @description Each toggle, by its setting's key.
             */
            features: {
                [key: string]: boolean;
            };
            /**
             * Waiting
             * @description Proposals that wait for a decision.
             */
            waiting: number;
            /**
             * Revisions
             * @description Changes when the data does, for `settings` and the word of each feature that is on.
             */
            revisions: {
                [key: string]: string;
            };
        };
        /** Purge */
        Purge: {
            /** Items */
            items: components["schemas"]["Trace"][];
            /** Total */
            total: number;
            /**
             * Confirm
             * @description Set by the first step, which erases nothing.
             * @default null
             */
            confirm: string | null;
            /** Erased */
            erased: boolean;
            /**
             * Elsewhere
             * @description Where else the text remains, or may.
             */
            elsewhere: string[];
        };
        /** PurgeArgs */
        PurgeArgs: {
            /**
             * Confirm
             * @description The token from the first step: act on what it showed.
             * @default null
             */
            confirm?: string | null;
            /**
             * Yes
             * @description Skip the first step, for scripts.
             * @default false
             */
            yes?: boolean;
            /**
             * Text
             * @description The exact text to erase.
             */
            text: string;
        };
        /** Setting */
        Setting: {
            /** Key */
            key: string;
            /** Value */
            value: boolean | number | string | null;
            /** Default */
            default: boolean | number | string | null;
            /** Type */
            type: string;
            /** Label */
            label: string;
            /** Description */
            description: string;
            /** Choices */
            choices: string[];
            /** Maximum */
            maximum: number | null;
            /**
             * Problem
             * @description Why the stored value is not in use.
             */
            problem: string | null;
        };
        /** SettingList */
        SettingList: {
            /** Items */
            items: components["schemas"]["Setting"][];
            /** Total */
            total: number;
            /**
             * Changed
             * @description The keys whose value has changed.
             * @default []
             */
            changed: string[];
            /**
             * Undo
             * @description The commands that take the change back.
             * @default []
             */
            undo: string[];
        };
        /** SettingsArgs */
        SettingsArgs: {
            /**
             * Key
             * @description One setting; all of them if left out.
             * @default null
             */
            key?: string | null;
        };
        /**
         * Trace
         * @description A thing that holds a purged text. It names the thing and never quotes the text.
         */
        Trace: {
            /** Kind */
            kind: string;
            /** Id */
            id: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type AddNoteArgs = components['schemas']['AddNoteArgs'];
export type AddedNote = components['schemas']['AddedNote'];
export type Args = components['schemas']['Args'];
export type Attention = components['schemas']['Attention'];
export type ChangeSettingArgs = components['schemas']['ChangeSettingArgs'];
export type ChangedNote = components['schemas']['ChangedNote'];
export type Check = components['schemas']['Check'];
export type CheckNotesArgs = components['schemas']['CheckNotesArgs'];
export type CommandHelp = components['schemas']['CommandHelp'];
export type ConfirmNoteArgs = components['schemas']['ConfirmNoteArgs'];
export type Diagnosis = components['schemas']['Diagnosis'];
export type Digest = components['schemas']['Digest'];
export type DigestArgs = components['schemas']['DigestArgs'];
export type ErrorBody = components['schemas']['ErrorBody'];
export type Failure = components['schemas']['Failure'];
export type FeatureLine = components['schemas']['FeatureLine'];
export type ForgetNoteArgs = components['schemas']['ForgetNoteArgs'];
export type Help = components['schemas']['Help'];
export type HelpArgs = components['schemas']['HelpArgs'];
export type ListNotesArgs = components['schemas']['ListNotesArgs'];
export type News = components['schemas']['News'];
export type Note = components['schemas']['Note'];
export type NoteList = components['schemas']['NoteList'];
export type NoteWorkspace = components['schemas']['NoteWorkspace'];
export type NoteWorkspaceList = components['schemas']['NoteWorkspaceList'];
export type Overview = components['schemas']['Overview'];
export type Pulse = components['schemas']['Pulse'];
export type Purge = components['schemas']['Purge'];
export type PurgeArgs = components['schemas']['PurgeArgs'];
export type Setting = components['schemas']['Setting'];
export type SettingList = components['schemas']['SettingList'];
export type SettingsArgs = components['schemas']['SettingsArgs'];
export type Trace = components['schemas']['Trace'];
export type $defs = Record<string, never>;
export interface operations {
    get_help: {
        parameters: {
            query?: {
                topic?: string[];
                /** @description The Hermes profile to serve; the server's own if left out. */
                profile?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Help"];
                };
            };
            /** @description A failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    get_overview: {
        parameters: {
            query?: {
                /** @description The Hermes profile to serve; the server's own if left out. */
                profile?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Overview"];
                };
            };
            /** @description A failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    get_doctor: {
        parameters: {
            query?: {
                /** @description The Hermes profile to serve; the server's own if left out. */
                profile?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Diagnosis"];
                };
            };
            /** @description A failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    get_digest: {
        parameters: {
            query?: {
                /** @description The Hermes profile to serve; the server's own if left out. */
                profile?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Digest"];
                };
            };
            /** @description A failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    post_digest: {
        parameters: {
            query?: {
                /** @description The Hermes profile to serve; the server's own if left out. */
                profile?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The arguments. */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["DigestArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Digest"];
                };
            };
            /** @description A failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    get_settings: {
        parameters: {
            query?: {
                key?: string | null;
                /** @description The Hermes profile to serve; the server's own if left out. */
                profile?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SettingList"];
                };
            };
            /** @description A failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    post_settings: {
        parameters: {
            query?: {
                /** @description The Hermes profile to serve; the server's own if left out. */
                profile?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The arguments. */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ChangeSettingArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SettingList"];
                };
            };
            /** @description A failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    get_pulse: {
        parameters: {
            query?: {
                /** @description The Hermes profile to serve; the server's own if left out. */
                profile?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pulse"];
                };
            };
            /** @description A failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    post_memory_purge: {
        parameters: {
            query?: {
                /** @description The Hermes profile to serve; the server's own if left out. */
                profile?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The arguments. */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["PurgeArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Purge"];
                };
            };
            /** @description A failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    post_fresh_add: {
        parameters: {
            query?: {
                /** @description The Hermes profile to serve; the server's own if left out. */
                profile?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The arguments. */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["AddNoteArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AddedNote"];
                };
            };
            /** @description A failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    get_fresh_list: {
        parameters: {
            query?: {
                workspace?: string | null;
                all?: boolean;
                /** @description The Hermes profile to serve; the server's own if left out. */
                profile?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoteList"];
                };
            };
            /** @description A failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    get_fresh_check: {
        parameters: {
            query?: {
                workspace?: string | null;
                note_id?: number | null;
                /** @description The Hermes profile to serve; the server's own if left out. */
                profile?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoteList"];
                };
            };
            /** @description A failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    post_fresh_confirm: {
        parameters: {
            query?: {
                /** @description The Hermes profile to serve; the server's own if left out. */
                profile?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The arguments. */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ConfirmNoteArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChangedNote"];
                };
            };
            /** @description A failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    post_fresh_forget: {
        parameters: {
            query?: {
                /** @description The Hermes profile to serve; the server's own if left out. */
                profile?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The arguments. */
        requestBody?: {
            content: {
                "application/json": components["schemas"]["ForgetNoteArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChangedNote"];
                };
            };
            /** @description A failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
    get_fresh_workspaces: {
        parameters: {
            query?: {
                /** @description The Hermes profile to serve; the server's own if left out. */
                profile?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoteWorkspaceList"];
                };
            };
            /** @description A failure. */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ErrorBody"];
                };
            };
        };
    };
}
