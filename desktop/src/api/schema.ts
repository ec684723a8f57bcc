/* Written by `npm run build`, after docs/openapi.json. */
export interface paths {
    "/help": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show the everyday commands, list those of a feature, or explain one. */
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
    "/seen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Clear from the overview what you have read and needs no action. History keeps it. */
        post: operations["post_seen"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/unseen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring back the items that `seen` cleared. */
        post: operations["post_unseen"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find words in entries, the archive, history, skills, SOUL.md, jobs, proposals, notes and drafts. */
        get: operations["get_search"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/kept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show SOUL.md, a job, a script or a setting as it is now. */
        get: operations["get_kept"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/profiles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show what needs attention in every profile, and what is running there. This only reads. */
        get: operations["get_profiles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/others": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show what needs attention in every profile but this one. This only reads. */
        get: operations["get_others"];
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
    "/approval": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Say whether the agent's writes to memory and to skills wait for a decision. */
        get: operations["get_approval"];
        put?: never;
        /** Turn Hermes' write approval on or off in config.yaml. */
        post: operations["post_approval"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/request": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Say what each request to the model carries, without the doctor's slow checks. */
        get: operations["get_request"];
        put?: never;
        post?: never;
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
    "/forget": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a fact out of memory and out of recall. History keeps it until you purge it. */
        post: operations["post_forget"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/purge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Erase a secret from all that Workbench keeps. This can't be undone. */
        post: operations["post_purge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List who changed memory, skills, SOUL.md, cron jobs, pins or the archive, newest first. */
        get: operations["get_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/show": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show one change in full. */
        get: operations["get_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take back changes, all of them or none, and keep every later one. Again, it goes one further back. */
        post: operations["post_undo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/rewind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Put everything back as it was at a time or after a change, or take back one chat or source. */
        post: operations["post_rewind"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List changes as `history` does, and count them by day and author. */
        get: operations["get_timeline"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/parts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show one change in full, and say which of its parts no longer stand. */
        get: operations["get_parts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find what no longer holds in memory, SOUL.md, skills, jobs and notes. */
        get: operations["get_check"];
        put?: never;
        /** Also have the model find contradictions, repeats and passing states. */
        post: operations["post_check"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/check/fix": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Show what would mend these findings, then make that one change. */
        post: operations["post_check_fix"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/check/keep": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say that a text is right as it is. Its finding stays away until the text or the evidence changes. */
        post: operations["post_check_keep"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/check/reopen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take back `check keep`, so that these findings show again. */
        post: operations["post_check_reopen"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/check/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop waiting for the model's part of a checkup. */
        post: operations["post_check_cancel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the proposals that wait for approval, oldest first, each with what approving it would do. */
        get: operations["get_memory_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/find": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the proposals that hold all of these words. */
        get: operations["get_memory_find"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/stats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count the waiting proposals by state, target, action and origin. */
        get: operations["get_memory_stats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Say what approving would do now, and why, for one proposal or each of them. */
        get: operations["get_memory_verify"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/show": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a proposal with each of its steps. */
        get: operations["get_memory_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/diff": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show what approving a proposal would do to what is stored now. */
        get: operations["get_memory_diff"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/raw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Print a proposal's file as Hermes staged it. */
        get: operations["get_memory_raw"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/path": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Print where a proposal's file is. */
        get: operations["get_memory_path"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/approve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Apply proposals through Hermes, checking each again first. One that fails stays in the inbox. */
        post: operations["post_memory_approve"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/reject": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take proposals out of the inbox without applying them. `restore` brings one back. */
        post: operations["post_memory_reject"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring back a proposal that was rejected, or whose approval was undone. */
        post: operations["post_memory_restore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the stored entries, and how full each store is. */
        get: operations["get_memory_entries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/successor": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Say which entry an earlier one has become, by the journal's record. */
        get: operations["get_memory_successor"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/add": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add an entry to the end of a store. */
        post: operations["post_memory_add"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace the text of exactly one entry. Its pin and its binding stay. */
        post: operations["post_memory_edit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Remove exactly one entry. */
        post: operations["post_memory_remove"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move an entry to the other store. If it doesn't fit there, it stays where it is. */
        post: operations["post_memory_move"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/pin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Protect an entry from the agent, its reviews, proposals and compaction. */
        post: operations["post_memory_pin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/unpin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take the pin off an entry, or give up on a pinned entry that has vanished. */
        post: operations["post_memory_unpin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/recall": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Search the archive of facts that memory had no room for, best match first. */
        get: operations["get_memory_recall"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move entries from memory to the archive, from where they come back when a message is about them. */
        post: operations["post_memory_archive"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/refused": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the saves that Hermes turned down because a store was full. */
        get: operations["get_memory_refused"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/recover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Store an archived fact or a refused save, or bring back a pinned entry that has vanished. */
        post: operations["post_memory_recover"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/dismiss": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a fact out of the archive, such as a refused save that you don't want stored. */
        post: operations["post_memory_dismiss"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/silence": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hide an archived fact from the model, in all its wordings. You still see it. */
        post: operations["post_memory_silence"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/unsilence": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let the model see a fact that is silenced or withheld. */
        post: operations["post_memory_unsilence"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/why": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show where an entry came from: when, who, which chat, which file, and its earlier wordings. */
        get: operations["get_memory_why"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/bind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tie an entry to a file, so that every chat is warned when the file changes. */
        post: operations["post_memory_bind"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say that a bound entry still holds, and accept its source as it is now. */
        post: operations["post_memory_confirm"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/unbind": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop checking an entry against its file, and never bind it automatically again. The entry stays. */
        post: operations["post_memory_unbind"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/compact": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have your model propose a shorter store. Nothing is written until you apply the preview. */
        post: operations["post_memory_compact"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a compaction's progress, or its proposal with what it would lose. */
        get: operations["get_memory_preview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/previews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the compaction previews that are neither applied nor discarded, newest first. */
        get: operations["get_memory_previews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/revise": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Edit a preview's entries, and see its loss report again. Memory is not touched. */
        post: operations["post_memory_revise"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/apply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace the store's entries with a preview's, as one change that can be undone. */
        post: operations["post_memory_apply"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/discard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Throw a preview away, and cancel it if it is still running. */
        post: operations["post_memory_discard"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Save both stores and the archive as one Markdown file. */
        post: operations["post_memory_export"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/memory/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a file's entries to the stores or the archive. The first step shows what would be added. */
        post: operations["post_memory_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/skills/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the skills, the agent's and your own first, with their uses and their cost in tokens. */
        get: operations["get_skills_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/skills/show": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a skill, and name its files. */
        get: operations["get_skills_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/skills/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a skill's versions, newest first, each with what changed. */
        get: operations["get_skills_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/skills/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring back an archived or deleted skill whole, or an earlier version of any skill. */
        post: operations["post_skills_restore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/skills/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move skills to Hermes' archive, which takes them out of the prompt. */
        post: operations["post_skills_archive"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/skills/pin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Keep the curator, the agent and its reviews from changing or archiving a skill. */
        post: operations["post_skills_pin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/skills/unpin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let the agent and the curator change a skill again. */
        post: operations["post_skills_unpin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/skills/tidy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find near copies, skills of one name, skills never used, and links to files that are gone. */
        get: operations["get_skills_tidy"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/skills/compare": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Compare two versions of a skill, file by file. */
        get: operations["get_skills_compare"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/write": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create a draft, or replace all its text. */
        post: operations["post_scratch_write"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/patch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace text in a draft, keeping the rest. */
        post: operations["post_scratch_patch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a draft's text, now or at an earlier version. */
        get: operations["get_scratch_read"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List this chat's drafts. */
        get: operations["get_scratch_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/open": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show a draft to the user. */
        get: operations["get_scratch_open"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete a draft; it can be restored for 7 days. */
        post: operations["post_scratch_delete"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/promote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Copy a draft to a real file. */
        post: operations["post_scratch_promote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a draft's versions, newest first. */
        get: operations["get_scratch_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/diff": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show what has changed since a version, or else the latest change. */
        get: operations["get_scratch_diff"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring back a version (by default the one before) or a deleted draft. */
        post: operations["post_scratch_restore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/copy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring a draft from another chat into this one, with its versions. The original stays. */
        post: operations["post_scratch_copy"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/clear": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Remove one chat's drafts, those of deleted chats, or all, with their versions and for good. */
        post: operations["post_scratch_clear"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/cleanup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Run the hourly cleanup now: put away the drafts of deleted and idle chats, to be erased in a week. */
        post: operations["post_scratch_cleanup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/recover": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring back all the drafts that cleanup removed. */
        post: operations["post_scratch_recover"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Copy in the devkit plugin's drafts. The originals stay, and it is safe to repeat. */
        post: operations["post_scratch_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/chats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the chats that have drafts, the most recently active first, each with its drafts. */
        get: operations["get_scratch_chats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/destination": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Say in which folder `promote` would write. */
        get: operations["get_scratch_destination"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/scratch/markdown": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Render a Markdown draft. Any HTML in it stays text. */
        post: operations["post_scratch_markdown"];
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
        /** Show the workspace's notes and bound entries, each with its status now. */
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
    "/fresh/edit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change a note's fact, its file or its anchor. */
        post: operations["post_fresh_edit"];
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
    "/fresh/unconfirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check a note against what its source was before `fresh confirm`. */
        post: operations["post_fresh_unconfirm"];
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
        /** Delete a note. The user can restore it for 7 days. */
        post: operations["post_fresh_forget"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/fresh/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Bring back a note that was forgotten in the last 7 days, with its anchor and its baseline. */
        post: operations["post_fresh_restore"];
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
        /** List the folders that have notes or bound entries, then those that chats work in. */
        get: operations["get_fresh_workspaces"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/watch/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show what is running in the background, what just ended, and when the next review is due. */
        get: operations["get_watch_status"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/watch/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List reviews, the curator's passes and context compactions, newest first, with what reviews cost. */
        get: operations["get_watch_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/watch/show": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Show what a run changed, staged, tried and called, and what it cost. */
        get: operations["get_watch_show"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/watch/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reverse all that a review or the curator changed and reject what it staged, or else write nothing. */
        post: operations["post_watch_undo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/watch/spending": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count each day's reviews and their tokens. */
        get: operations["get_watch_spending"];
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
        /**
         * Activity
         * @description Reviews or compactions, across all the processes of the profile.
         */
        Activity: {
            /** State */
            state: ("running" | "done" | "failed" | "cancelled" | "interrupted" | "stale") | ("idle" | "unknown");
            /** @description The run that the state is about; null when idle or unknown. */
            run: components["schemas"]["Run"] | null;
            /**
             * Until
             * @description When this state lapses with no news: running turns stale, and an ending turns idle.
             */
            until: string | null;
            /**
             * Open
             * @description Every running or stale run, newest first.
             */
            open: components["schemas"]["Run"][];
            /** @description The run that ended last, however long ago. */
            last: components["schemas"]["Run"] | null;
            /** Stale Minutes */
            stale_minutes: number;
            /**
             * Hidden
             * @description Why new runs of this kind can't be seen.
             */
            hidden: string | null;
        };
        /** AddEntryArgs */
        AddEntryArgs: {
            /**
             * Make Room
             * @description If it doesn't fit, move other entries to the archive, once you have seen which.
             * @default false
             */
            make_room?: boolean;
            /**
             * Target
             * @description `memory` or `user`.
             * @enum {string}
             */
            target: "memory" | "user";
            /**
             * Text
             * @description The new entry.
             */
            text: string;
        };
        /** AddNoteArgs */
        AddNoteArgs: {
            /**
             * TEXT
             * @description Anchor: exact text from the file. Covers the lines that hold it, wherever they move.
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
            /**
             * Current
             * @description The value or the lines that now stand in the place of a STALE anchor, read just now.
             */
            current: string | null;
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
         * Advice
         * @description What is the matter, and the steps that deal with it. Foreign text in it is in code spans.
         */
        Advice: {
            /** Text */
            text: string;
            /** Steps */
            steps: components["schemas"]["Step"][];
        };
        /** AppliedPreview */
        AppliedPreview: {
            /**
             * @description Set if applying it could not simply be undone.
             * @default null
             */
            undo_advice: components["schemas"]["Advice"] | null;
            /** Id */
            id: string;
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /** Entries */
            entries: string[];
            before: components["schemas"]["PreviewSize"];
            after: components["schemas"]["PreviewSize"];
            /** Freed */
            freed: number;
            /** Lost */
            lost: string[];
            /** Archived */
            archived: components["schemas"]["MovedEntry"][];
            /**
             * Change
             * @description The change that `undo` takes back.
             */
            change: number;
            /** Undo */
            undo: string;
            /**
             * Undo Warning
             * @description `undo_advice` in words, with its commands.
             */
            readonly undo_warning: string | null;
        };
        /** ApplyPreviewArgs */
        ApplyPreviewArgs: {
            /**
             * Preview
             * @description A preview's id, `last`, or a store for its newest preview.
             */
            preview: string;
            /**
             * TEXT
             * @description Store these entries in place of the preview's.
             * @default null
             */
            entries?: string[] | null;
        };
        /** ApproveArgs */
        ApproveArgs: {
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
             * ref
             * @description Ids, `oldest` or `newest`; a piece of one's text; or `all`.
             * @default []
             */
            refs?: string[];
            /**
             * State
             * @description Only proposals in this state.
             * @default null
             */
            state?: ("ready" | "conflict" | "obsolete" | "over_limit" | "blocked" | "invalid") | null;
            /**
             * Subsystem
             * @description With `all`: only memory, or only skills.
             * @default null
             */
            subsystem?: ("memory" | "skills") | null;
            /**
             * fingerprint
             * @description The fingerprint that each REF was shown with, in order: refuse one that differs now.
             * @default []
             */
            seen?: string[];
            /**
             * Make Room
             * @description If it doesn't fit, move other entries to the archive, once you have seen which.
             * @default false
             */
            make_room?: boolean;
            /**
             * Text
             * @description Store this as the whole entry, for a proposal that writes one entry.
             * @default null
             */
            text?: string | null;
        };
        /** ArchivedFact */
        ArchivedFact: {
            /** Id */
            id: string;
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /** Text */
            text: string;
            /**
             * Reason
             * @enum {string}
             */
            reason: "evicted" | "refused" | "compacted" | "archived" | "imported";
            /**
             * At
             * Format: date-time
             * @description When it was archived.
             */
            at: string;
            /**
             * Person
             * @description Whose chat it came from, and is recalled in; null if yours.
             */
            person: string | null;
            /**
             * Replaces
             * @description The stored entry that storing it would take the place of.
             */
            replaces: string | null;
            /**
             * Silenced
             * @description Why the model may not see it: the user or the agent said so, an entry that said the same was removed or corrected, it has not had the user's approval, there is a newer value, its store was reset, it was to be forgotten or is outdated, or the model hasn't said why it left.
             */
            silenced: ("user" | "agent" | "removal" | "approval" | "newer" | "reset" | "forgotten" | "outdated" | "unanswered") | null;
            /**
             * Unanswered
             * @description Why the model hasn't said why it left.
             * @default null
             */
            unanswered: string | null;
            /**
             * Flagged
             * @description Why Hermes' content scan keeps it from the model, if it does.
             */
            flagged: string | null;
            /** @description Its source, if that has changed. It is then not recalled. */
            outdated: components["schemas"]["SourceState"] | null;
        };
        /** ArchivedFacts */
        ArchivedFacts: {
            /** Items */
            items: components["schemas"]["ArchivedFact"][];
            /** Total */
            total: number;
            /** Page */
            page: number;
            /** Limit */
            limit: number;
            /** Search */
            search: string | null;
        };
        /**
         * Args
         * @description Field descriptions become the help, the tool schema and the reference.
         */
        Args: Record<string, never>;
        /**
         * Attention
         * @description Something that needs a person.
         */
        Attention: {
            /** Text */
            text: string;
            /**
             * Steps
             * @description The first is the one to take.
             */
            steps: components["schemas"]["Step"][];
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
            /**
             * Ref
             * @description The id of the one thing that it is about, if any.
             * @default null
             */
            ref: string | null;
            /**
             * Is Finding
             * @description The checkup lists it too, so a view of both shows it once.
             * @default false
             */
            is_finding: boolean;
            /**
             * Command
             * @description The first step, as it is typed.
             */
            readonly command: string;
            readonly advice: components["schemas"]["Advice"];
            /**
             * Id
             * @description What `seen` takes to clear it; null if it stays until it is dealt with.
             */
            readonly id: string | null;
        };
        /** BindArgs */
        BindArgs: {
            /**
             * Entry
             * @description The entry's id, or a piece of its text.
             */
            entry: string;
            /**
             * TEXT
             * @description Anchor: exact text from the file. Covers the lines that hold it, wherever they move.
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
             * @description The file that supports it, in the workspace.
             */
            source_path: string;
        };
        /** Binding */
        Binding: {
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
            /**
             * Current
             * @description The value or the lines that now stand in the place of a STALE anchor, read just now.
             */
            current: string | null;
            /**
             * Automatic
             * @description Workbench bound the entry when the agent saved it.
             */
            automatic: boolean;
        };
        /** BindingChange */
        BindingChange: {
            /**
             * Accepted
             * @description The changed value or lines that a confirmation accepted.
             * @default null
             */
            accepted: string | null;
            /**
             * Id
             * @description The entry's id.
             */
            id: string;
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /** Text */
            text: string;
            /** @description Null once the entry is unbound. */
            binding: components["schemas"]["Binding"] | null;
            /**
             * Change
             * @description The change that it made, if any.
             */
            change: number | null;
            /** Undo */
            undo: string | null;
        };
        /** Change */
        Change: {
            /**
             * Diffs
             * @description A file that only moved has none.
             */
            diffs: components["schemas"]["ChangeDiff"][];
            /**
             * Touched
             * @description What became of each thing but entries, the losses first.
             */
            touched: components["schemas"]["TouchedThing"][];
            /** Id */
            id: number;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Actor
             * @enum {string}
             */
            actor: "user" | "agent" | "review" | "outside";
            /**
             * Person
             * @description Whose chat it came from, such as `telegram:4711`; null if yours.
             */
            person: string | null;
            /**
             * Via
             * @description The tool or process that wrote, where known.
             */
            via: string | null;
            /**
             * Action
             * @description Such as add, edit, remove, move, approve, reject, undo or rewind.
             */
            action: string;
            /** Chat */
            chat: string | null;
            /** Chat Title */
            chat_title: string | null;
            /**
             * Summary
             * @description What its author did, such as `added to MEMORY.md`. Names are code spans.
             */
            summary: string;
            /**
             * Subsystem
             * @description Of several, the first of memory, skills, soul, cron, scripts, hooks, plugins, settings, archive, pins.
             * @enum {string}
             */
            subsystem: "memory" | "skills" | "soul" | "cron" | "scripts" | "hooks" | "plugins" | "settings" | "archive" | "pins";
            /**
             * Target
             * @description `memory` or `user` (the one that gained, if both changed), or the things' names.
             */
            target: string;
            /** Removed */
            removed: string[];
            /** Added */
            added: string[];
            /**
             * Files
             * @description The skill files that changed, as paths inside their skill.
             */
            files: string[];
            /**
             * Note
             * @description What a decision that changed no store was about.
             */
            note: string;
            /** Proposal */
            proposal: string | null;
            /**
             * Around Approval
             * @description A file tool or the shell wrote it, past write approval or a pin.
             */
            around_approval: boolean;
            /**
             * Sources
             * @description Where its text came from, if not from the user.
             * @default []
             */
            sources: components["schemas"]["ChangeSource"][];
            /** Undoes */
            undoes: number[];
            /**
             * Undoes Part
             * @description The changes of which it reverses only a part.
             */
            undoes_part: number[];
            /** Undone By */
            undone_by: number | null;
            /** Purged */
            purged: boolean;
            /**
             * Undo
             * @description The command that takes it back, if any.
             */
            undo: string | null;
        };
        /**
         * ChangeDiff
         * @description What a change did to one store, one file, one job or one setting.
         */
        ChangeDiff: {
            /**
             * Name
             * @description A store's file, a skill's name and the file's path, or the thing's name.
             */
            name: string;
            /**
             * Target
             * @description The store; null for anything else.
             */
            target: ("memory" | "user") | null;
            /**
             * Status
             * @enum {string}
             */
            status: "created" | "changed" | "deleted" | "reordered";
            /**
             * Removed
             * @description Entries that left the store.
             * @default []
             */
            removed: string[];
            /**
             * Added
             * @description Entries that came into it.
             * @default []
             */
            added: string[];
            /**
             * Rewordings
             * @description Each removed entry that became an added one.
             * @default {}
             */
            rewordings: {
                [key: string]: string;
            };
            /**
             * Diff
             * @description As a unified diff; empty for a binary file, or one of which no copy is kept.
             */
            diff: string;
            /**
             * In Words
             * @description For a job or a setting, the same diff in words.
             * @default null
             */
            in_words: string | null;
            /**
             * Cut
             * @description Only the start of the diff is here; `show` has it all.
             * @default false
             */
            cut: boolean;
            /**
             * Kind
             * @default memory
             * @enum {string}
             */
            kind: "memory" | "skills" | "soul" | "cron" | "scripts" | "hooks" | "plugins" | "settings" | "archive" | "pins";
            /**
             * Place
             * @description Where it is kept, as `undo --only` takes it; null for a store.
             * @default null
             */
            place: string | null;
        };
        /** ChangeInParts */
        ChangeInParts: {
            /**
             * Diffs
             * @description A file that only moved has none.
             */
            diffs: components["schemas"]["ChangeDiff"][];
            /**
             * Touched
             * @description What became of each thing but entries, the losses first.
             */
            touched: components["schemas"]["TouchedThing"][];
            /** Id */
            id: number;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Actor
             * @enum {string}
             */
            actor: "user" | "agent" | "review" | "outside";
            /**
             * Person
             * @description Whose chat it came from, such as `telegram:4711`; null if yours.
             */
            person: string | null;
            /**
             * Via
             * @description The tool or process that wrote, where known.
             */
            via: string | null;
            /**
             * Action
             * @description Such as add, edit, remove, move, approve, reject, undo or rewind.
             */
            action: string;
            /** Chat */
            chat: string | null;
            /** Chat Title */
            chat_title: string | null;
            /**
             * Summary
             * @description What its author did, such as `added to MEMORY.md`. Names are code spans.
             */
            summary: string;
            /**
             * Subsystem
             * @description Of several, the first of memory, skills, soul, cron, scripts, hooks, plugins, settings, archive, pins.
             * @enum {string}
             */
            subsystem: "memory" | "skills" | "soul" | "cron" | "scripts" | "hooks" | "plugins" | "settings" | "archive" | "pins";
            /**
             * Target
             * @description `memory` or `user` (the one that gained, if both changed), or the things' names.
             */
            target: string;
            /** Removed */
            removed: string[];
            /** Added */
            added: string[];
            /**
             * Files
             * @description The skill files that changed, as paths inside their skill.
             */
            files: string[];
            /**
             * Note
             * @description What a decision that changed no store was about.
             */
            note: string;
            /** Proposal */
            proposal: string | null;
            /**
             * Around Approval
             * @description A file tool or the shell wrote it, past write approval or a pin.
             */
            around_approval: boolean;
            /**
             * Sources
             * @description Where its text came from, if not from the user.
             * @default []
             */
            sources: components["schemas"]["ChangeSource"][];
            /** Undoes */
            undoes: number[];
            /**
             * Undoes Part
             * @description The changes of which it reverses only a part.
             */
            undoes_part: number[];
            /** Undone By */
            undone_by: number | null;
            /** Purged */
            purged: boolean;
            /**
             * Undo
             * @description The command that takes it back, if any.
             */
            undo: string | null;
            /**
             * Taken Back
             * @description The parts undone by themselves, as `only` names them.
             */
            taken_back: string[];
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
        /**
         * ChangeSource
         * @description A page, file, tool or command that a change took text from.
         */
        ChangeSource: {
            /**
             * Name
             * @description Its URL, path or name, without credentials. `--source` takes it.
             */
            name: string;
            /**
             * Type
             * @enum {string}
             */
            type: "page" | "file" | "tool" | "command";
            /**
             * In Project
             * @description It is your project's file or a local command, and so no finding.
             */
            in_project: boolean;
            /**
             * Lines
             * @description Its lines that match. None for a setting, or for a model.
             */
            lines: string[];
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
            /**
             * Current
             * @description The value or the lines that now stand in the place of a STALE anchor, read just now.
             */
            current: string | null;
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
        /** ChangingChat */
        ChangingChat: {
            /** Id */
            id: string;
            /** Title */
            title: string | null;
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
             * @description What mends it, in words.
             */
            readonly remedy: string | null;
            readonly advice: components["schemas"]["Advice"];
        };
        /** CheckArgs */
        CheckArgs: {
            /**
             * Page
             * @description Which page to show, from 1.
             * @default null
             */
            page?: number | null;
            /**
             * Limit
             * @description Items on a page: 10 in chat, otherwise 50. A terminal shows all unless paged.
             * @default null
             */
            limit?: number | null;
            /**
             * KIND
             * @description Show only the findings of this kind.
             * @default null
             */
            kind?: ("secret" | "blocked" | "damaged" | "gone" | "changed" | "expired" | "copied" | "contradiction" | "duplicate" | "passing") | null;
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
        /** Checkup */
        Checkup: {
            /** Items */
            items: components["schemas"]["workbench__checkup__models__Finding"][];
            /** Total */
            total: number;
            /** Page */
            page: number;
            /** Limit */
            limit: number;
            /** Coverage */
            coverage: components["schemas"]["Coverage"][];
            /**
             * Not Checked
             * @description A sentence for each thing that was left out, or that failed.
             */
            not_checked: string[];
            /**
             * Kept
             * @description How many findings stay away because you kept them.
             */
            kept: number;
            deep: components["schemas"]["Deep"];
        };
        /** Cleared */
        Cleared: {
            /** Items */
            items: components["schemas"]["Attention"][];
            /** Total */
            total: number;
            /**
             * Left
             * @description How many items the overview still has.
             */
            left: number;
            /**
             * Undo Token
             * @description With it, the panel brings these items back.
             */
            undo_token: string;
        };
        /** CommandHelp */
        CommandHelp: {
            /** Command */
            command: string;
            /** Usage */
            usage: string;
            /** Summary */
            summary: string;
            /** Group */
            group: string;
            /** Arguments */
            arguments: {
                [key: string]: string;
            };
        };
        /** CompactArgs */
        CompactArgs: {
            /**
             * Target
             * @description The store to compact: memory or user.
             * @enum {string}
             */
            target: "memory" | "user";
            /**
             * N
             * @description Change as little as it takes to free this many characters.
             * @default null
             */
            free?: number | null;
        };
        /** CompareArgs */
        CompareArgs: {
            /**
             * Name
             * @description A skill's name, or its path where two share a name.
             */
            name: string;
            /**
             * Old
             * @description The version just after this change.
             */
            old: number;
            /**
             * New
             * @description The version to compare it with, named in the same way.
             */
            new: number;
        };
        /** Comparison */
        Comparison: {
            /**
             * Diffs
             * @description One for each file that differs, wherever the skill lay.
             */
            diffs: components["schemas"]["ChangeDiff"][];
            /**
             * Text
             * @description The new one's SKILL.md; null if it has none, or no copy is kept.
             */
            text: string | null;
        };
        /** ConfirmBindingArgs */
        ConfirmBindingArgs: {
            /**
             * Entry
             * @description The entry's id, or a piece of its text.
             */
            entry: string;
            /**
             * TEXT
             * @description Anchor: exact text from the file. Covers the lines that hold it, wherever they move.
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
             * Shown
             * @description The value that you saw. Refuse if the source now has another.
             * @default null
             */
            shown?: string | null;
        };
        /** ConfirmNoteArgs */
        ConfirmNoteArgs: {
            /**
             * TEXT
             * @description Anchor: exact text from the file. Covers the lines that hold it, wherever they move.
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
             * Shown
             * @description The value that you saw. Refuse if the source now has another.
             * @default null
             */
            shown?: string | null;
            /**
             * DIR
             * @description The workspace, if not this chat's or this terminal's folder.
             * @default null
             */
            workspace?: string | null;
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
             * ID|all
             * @description The note's number, or `all` for every STALE note and bound entry.
             */
            note_id: number | "all";
        };
        /** Confirmation */
        Confirmation: components["schemas"]["ConfirmedNote"] | components["schemas"]["ConfirmedAll"];
        /**
         * ConfirmedAll
         * @description The first step lists what it would confirm, and sets `confirm`. The second lists what it confirmed.
         */
        ConfirmedAll: {
            /** Notes */
            notes: components["schemas"]["Note"][];
            /** Entries */
            entries: components["schemas"]["SourcedEntry"][];
            /**
             * Advice
             * @description Why each of the others that aren't FRESH is left as it is.
             */
            advice: components["schemas"]["Advice"][];
            /** Confirm */
            confirm: string | null;
            /**
             * Left
             * @description The advice in words, with its commands.
             */
            readonly left: string[];
        };
        /** ConfirmedNote */
        ConfirmedNote: {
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
            /**
             * Current
             * @description The value or the lines that now stand in the place of a STALE anchor, read just now.
             */
            current: string | null;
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
            /**
             * Accepted
             * @description The changed value or lines that a confirmation accepted.
             * @default null
             */
            accepted: string | null;
            /**
             * Undo Token
             * @description With it, the panel takes this back.
             */
            undo_token: string;
        };
        /** Coverage */
        Coverage: {
            /**
             * Type
             * @enum {string}
             */
            type: "entry" | "skill" | "soul" | "job" | "note" | "setting" | "script";
            /** Total */
            total: number;
            /**
             * Checked
             * @description How many name something that code could verify, such as a path or a day.
             */
            checked: number;
            /**
             * Holding
             * @description How many of those have no finding, open or kept.
             */
            holding: number;
            /**
             * With Findings
             * @description How many of the total have one.
             */
            with_findings: number;
            /** Read By Model At */
            read_by_model_at: string | null;
        };
        /** DaySpending */
        DaySpending: {
            /**
             * Reviews
             * @default 0
             */
            reviews: number;
            /**
             * Tokens
             * @default 0
             */
            tokens: number;
            /**
             * Fruitless Tokens
             * @description Of reviews that changed and proposed nothing.
             * @default 0
             */
            fruitless_tokens: number;
        };
        /** DecideArgs */
        DecideArgs: {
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
             * ref
             * @description Ids, `oldest` or `newest`; a piece of one's text; or `all`.
             * @default []
             */
            refs?: string[];
            /**
             * State
             * @description Only proposals in this state.
             * @default null
             */
            state?: ("ready" | "conflict" | "obsolete" | "over_limit" | "blocked" | "invalid") | null;
            /**
             * Subsystem
             * @description With `all`: only memory, or only skills.
             * @default null
             */
            subsystem?: ("memory" | "skills") | null;
            /**
             * fingerprint
             * @description The fingerprint that each REF was shown with, in order: refuse one that differs now.
             * @default []
             */
            seen?: string[];
        };
        /** Decision */
        Decision: {
            /**
             * Warning Advice
             * @description What to know about approving it, though it is no obstacle.
             * @default []
             */
            warning_advice: components["schemas"]["Advice"][];
            /** Id */
            id: string;
            /** Ok */
            ok: boolean;
            /**
             * Summary
             * @default
             */
            summary: string;
            /** @default null */
            error: components["schemas"]["Failure"] | null;
            /**
             * Change
             * @description Its change in the history; `undo` takes an approval's.
             * @default null
             */
            change: number | null;
            /**
             * Removed
             * @description The entries that went.
             * @default []
             */
            removed: string[];
            /**
             * Added
             * @description The entries that came.
             * @default []
             */
            added: string[];
            /**
             * Archived
             * @description Those of `removed` that went to make room.
             * @default []
             */
            archived: components["schemas"]["MovedEntry"][];
            /**
             * Files
             * @description The skill files that changed.
             * @default []
             */
            files: string[];
            /**
             * Undo
             * @default null
             */
            undo: string | null;
            /**
             * Warnings
             * @description `warning_advice` in words, with its commands.
             */
            readonly warnings: string[];
        };
        /**
         * Decisions
         * @description After the first step of `all`, `items` is empty and `confirm` is set.
         */
        Decisions: {
            /** Items */
            items: components["schemas"]["Decision"][];
            /** Total */
            total: number;
            /**
             * Action
             * @enum {string}
             */
            action: "approve" | "reject";
            /**
             * Confirm
             * @default null
             */
            confirm: string | null;
            /**
             * Shown
             * @description What `confirm` would act on.
             * @default []
             */
            shown: components["schemas"]["Proposal"][];
        };
        /**
         * Deep
         * @description The model's part of the checkup.
         */
        Deep: {
            /**
             * State
             * @enum {string}
             */
            state: "never" | "running" | "done" | "failed";
            /**
             * At
             * @description When the last call began.
             */
            at: string | null;
            /**
             * Tokens
             * @description About how many a call would send now; 0 with nothing to read.
             */
            tokens: number;
            /** @description Why the last call failed, or what of its answer was left out. */
            advice: components["schemas"]["Advice"] | null;
        };
        /** DeepCheckArgs */
        DeepCheckArgs: {
            /**
             * Page
             * @description Which page to show, from 1.
             * @default null
             */
            page?: number | null;
            /**
             * Limit
             * @description Items on a page: 10 in chat, otherwise 50. A terminal shows all unless paged.
             * @default null
             */
            limit?: number | null;
            /**
             * KIND
             * @description Show only the findings of this kind.
             * @default null
             */
            kind?: ("secret" | "blocked" | "damaged" | "gone" | "changed" | "expired" | "copied" | "contradiction" | "duplicate" | "passing") | null;
            /**
             * Deep
             * @description Also have the profile's model read memory and SOUL.md, in one call.
             * @default false
             */
            deep?: boolean;
        };
        /** DeletedDraft */
        DeletedDraft: {
            /** Chat */
            chat: string;
            /** Name */
            name: string;
            /** Version */
            version: number;
            /**
             * Deleted By
             * @enum {string}
             */
            deleted_by: "user" | "agent" | "cleanup";
            /**
             * Restorable Until
             * Format: date-time
             * @description It stays at least this long.
             */
            restorable_until: string;
        };
        /** Destination */
        Destination: {
            /** Folder */
            folder: string;
            /**
             * Folder Exists
             * @description If not, `promote` makes it.
             */
            folder_exists: boolean;
        };
        /** Diagnosis */
        Diagnosis: {
            /** Items */
            items: components["schemas"]["Check"][];
            /** Total */
            total: number;
            /** Problems */
            problems: number;
            /**
             * Request
             * @description What each request to the model carries. Empty if that couldn't be told.
             */
            request: components["schemas"]["RequestPart"][];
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
             * Home Override
             * @description The other home that the memory lines are about.
             * @default null
             */
            home_override: string | null;
            /**
             * Coverage
             * @description What the checkup looked at, in words.
             * @default null
             */
            coverage: string | null;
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
        /** DiscardedPreview */
        DiscardedPreview: {
            /** Id */
            id: string;
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /**
             * Cancelled
             * @description It was still running.
             */
            cancelled: boolean;
            /**
             * Undo
             * @default null
             */
            undo: null;
        };
        /** DismissedFact */
        DismissedFact: {
            /** Id */
            id: string;
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /**
             * Text
             * @description The newest wording.
             */
            text: string;
            /** Other Wordings */
            other_wordings: string[];
            /**
             * Replaces
             * @description The stored entry that it would take the place of.
             */
            replaces: string | null;
            /** Characters */
            characters: number;
            /**
             * Needs
             * @description How many characters must be freed first; 0 if it fits now.
             */
            needs: number;
            /** @description How to make it fit, if it doesn't. */
            way_to_fit: components["schemas"]["Advice"] | null;
            /**
             * Tries
             * @description 0 for a dismissed fact that was never refused.
             */
            tries: number;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Actor
             * @enum {string}
             */
            actor: "user" | "agent" | "review" | "outside";
            /** Chat */
            chat: string | null;
            /**
             * Change
             * @description The change that it made, if any.
             */
            change: number | null;
            /** Undo */
            undo: string;
            /**
             * Advice
             * @description The way to make it fit, in words.
             */
            readonly advice: string | null;
        };
        /** Draft */
        Draft: {
            /**
             * Chat
             * @description Stays the same when compaction gives the chat a new session id.
             */
            chat: string;
            /** Name */
            name: string;
            /** Path */
            path: string;
            /** Version */
            version: number;
            /**
             * Size
             * @description In bytes.
             */
            size: number;
            /**
             * Author
             * @description Who made this version.
             * @enum {string}
             */
            author: "user" | "agent";
            /**
             * Updated At
             * Format: date-time
             */
            updated_at: string;
        };
        /** DraftArgs */
        DraftArgs: {
            /**
             * CHAT
             * @description A chat's title or id, or `last`. The calling chat if left out.
             * @default null
             */
            chat?: string | null;
            /**
             * Name
             * @description The draft's plain file name, such as main.py.
             */
            name: string;
        };
        /** DraftChange */
        DraftChange: {
            /**
             * Chat
             * @description Stays the same when compaction gives the chat a new session id.
             */
            chat: string;
            /** Name */
            name: string;
            /** Path */
            path: string;
            /** Version */
            version: number;
            /**
             * Size
             * @description In bytes.
             */
            size: number;
            /**
             * Author
             * @description Who made this version.
             * @enum {string}
             */
            author: "user" | "agent";
            /**
             * Updated At
             * Format: date-time
             */
            updated_at: string;
            /**
             * Change
             * @enum {string}
             */
            change: "created" | "updated" | "unchanged" | "restored" | "deleted";
            /**
             * Replacements
             * @description How many places a patch changed.
             * @default null
             */
            replacements: number | null;
            /**
             * Merged
             * @description The draft now holds another's edit beside the text that was sent.
             * @default false
             */
            merged: boolean;
            /**
             * Note
             * @default null
             */
            note: string | null;
            /** Undo */
            undo: string | null;
            /**
             * Undo Version
             * @description Restoring this version takes the change back. Null where there was no draft before.
             */
            undo_version: number | null;
        };
        /** DraftChat */
        DraftChat: {
            /**
             * Id
             * @description What the other operations take as `chat`.
             */
            id: string;
            /**
             * Session
             * @description The chat's newest session id, which Hermes opens it by.
             */
            session: string;
            /** Title */
            title: string | null;
            /**
             * Exists
             * @description Whether Hermes still has the chat; null if it can't be told.
             */
            exists: boolean | null;
            /**
             * Active At
             * Format: date-time
             */
            active_at: string;
            /** Drafts */
            drafts: components["schemas"]["Draft"][];
            /** Deleted */
            deleted: components["schemas"]["DeletedDraft"][];
        };
        /** DraftChatList */
        DraftChatList: {
            /** Items */
            items: components["schemas"]["DraftChat"][];
            /** Total */
            total: number;
        };
        /** DraftCleanup */
        DraftCleanup: {
            /** Items */
            items: components["schemas"]["DraftRemoval"][];
            /** Total */
            total: number;
            /**
             * Skipped
             * @description Why the drafts of deleted chats were left.
             */
            skipped: string | null;
        };
        /** DraftClearArgs */
        DraftClearArgs: {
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
             * CHAT
             * @description A chat's title or id, or `last`. The calling chat if left out.
             * @default null
             */
            chat?: string | null;
            /**
             * Deleted
             * @description The drafts of chats that Hermes no longer has.
             * @default false
             */
            deleted?: boolean;
            /**
             * All
             * @description The drafts of every chat.
             * @default false
             */
            all?: boolean;
        };
        /** DraftClearing */
        DraftClearing: {
            /** Items */
            items: components["schemas"]["Draft"][];
            /** Total */
            total: number;
            /**
             * Confirm
             * @description Set by the first step, which removes nothing.
             */
            confirm: string | null;
            /**
             * Kept
             * @description Drafts that have changed since the first step, and so stay.
             * @default []
             */
            kept: components["schemas"]["Draft"][];
        };
        /** DraftContent */
        DraftContent: {
            /**
             * Chat
             * @description Stays the same when compaction gives the chat a new session id.
             */
            chat: string;
            /** Name */
            name: string;
            /** Path */
            path: string;
            /** Version */
            version: number;
            /**
             * Size
             * @description In bytes.
             */
            size: number;
            /**
             * Author
             * @description Who made this version.
             * @enum {string}
             */
            author: "user" | "agent";
            /**
             * Updated At
             * Format: date-time
             */
            updated_at: string;
            /** @default null */
            advice: components["schemas"]["Advice"] | null;
            /**
             * Content
             * @description People get all of it, and the agent gets it in parts.
             */
            content: string;
            /**
             * Next Offset
             * @description The `offset` of the next part, if there is one.
             */
            next_offset: number | null;
            /**
             * Note
             * @description The advice in words, with its commands.
             */
            readonly note: string | null;
        };
        /** DraftCopy */
        DraftCopy: {
            /**
             * Chat
             * @description Stays the same when compaction gives the chat a new session id.
             */
            chat: string;
            /** Name */
            name: string;
            /** Path */
            path: string;
            /** Version */
            version: number;
            /**
             * Size
             * @description In bytes.
             */
            size: number;
            /**
             * Author
             * @description Who made this version.
             * @enum {string}
             */
            author: "user" | "agent";
            /**
             * Updated At
             * Format: date-time
             */
            updated_at: string;
            /**
             * Source
             * @description The chat that has the original.
             */
            source: string;
            /**
             * Versions
             * @description How many versions were copied; 0 if the chat had the same text.
             */
            versions: number;
            /** Undo */
            undo: string | null;
        };
        /** DraftCopyArgs */
        DraftCopyArgs: {
            /**
             * CHAT
             * @description A chat's title or id, or `last`. The calling chat if left out.
             * @default null
             */
            chat?: string | null;
            /**
             * Name
             * @description The draft's plain file name, such as main.py.
             */
            name: string;
            /**
             * CHAT
             * @description The chat that has the draft, if several do. `last` is the latest of them.
             * @default null
             */
            from?: string | null;
            /**
             * NAME
             * @description Another name for the copy.
             * @default null
             */
            as?: string | null;
        };
        /** DraftDiff */
        DraftDiff: {
            /** Chat */
            chat: string;
            /** Name */
            name: string;
            /** From Version */
            from_version: number;
            /** To Version */
            to_version: number;
            /**
             * Diff
             * @description A unified diff; empty if only line ends differ, or nothing.
             */
            diff: string;
            /** Truncated */
            truncated: boolean;
        };
        /** DraftDiffArgs */
        DraftDiffArgs: {
            /**
             * CHAT
             * @description A chat's title or id, or `last`. The calling chat if left out.
             * @default null
             */
            chat?: string | null;
            /**
             * Name
             * @description The draft's plain file name, such as main.py.
             */
            name: string;
            /**
             * Version
             * @description A version number from history.
             * @default null
             */
            version?: number | null;
            /**
             * VERSION
             * @description Compare with this version, not the newest. Version 0 is empty.
             * @default null
             */
            to?: number | null;
        };
        /** DraftHistory */
        DraftHistory: {
            /** Items */
            items: components["schemas"]["DraftVersion"][];
            /** Total */
            total: number;
            /** Chat */
            chat: string;
            /** Name */
            name: string;
            /** Deleted */
            deleted: boolean;
            /**
             * Back To
             * @description The version that a plain `restore` would bring back.
             * @default null
             */
            back_to: number | null;
        };
        /**
         * DraftImport
         * @description Its advice says what became of devkit's `idle_days`.
         */
        DraftImport: {
            /** Items */
            items: components["schemas"]["ImportedDraft"][];
            /** Total */
            total: number;
            /** @default null */
            advice: components["schemas"]["Advice"] | null;
            /** Source */
            source: string;
            /**
             * Note
             * @description The advice in words, with its commands.
             */
            readonly note: string | null;
        };
        /** DraftList */
        DraftList: {
            /** Items */
            items: components["schemas"]["Draft"][];
            /** Total */
            total: number;
            /**
             * Chat
             * @description Null when the list is of every chat.
             */
            chat: string | null;
            /**
             * Titles
             * @description In a list of every chat, the titles by chat.
             */
            titles: {
                [key: string]: string;
            };
            /** Deleted */
            deleted: components["schemas"]["DeletedDraft"][];
            /**
             * Elsewhere
             * @description How many drafts other chats hold.
             */
            elsewhere: number;
            /**
             * Subagents
             * @description The drafts of this chat's subagents, by the names that `read` takes.
             * @default null
             */
            subagents: string[] | null;
            /**
             * @description Only for the agent's tool.
             * @default null
             */
            note: components["schemas"]["Advice"] | null;
        };
        /** DraftListArgs */
        DraftListArgs: {
            /**
             * CHAT
             * @description A chat's title or id, or `last`. The calling chat if left out.
             * @default null
             */
            chat?: string | null;
            /**
             * All
             * @description The drafts of every chat.
             * @default false
             */
            all?: boolean;
        };
        /** DraftOpening */
        DraftOpening: {
            /**
             * Chat
             * @description Stays the same when compaction gives the chat a new session id.
             */
            chat: string;
            /** Name */
            name: string;
            /** Path */
            path: string;
            /** Version */
            version: number;
            /**
             * Size
             * @description In bytes.
             */
            size: number;
            /**
             * Author
             * @description Who made this version.
             * @enum {string}
             */
            author: "user" | "agent";
            /**
             * Updated At
             * Format: date-time
             */
            updated_at: string;
            /**
             * Shown
             * @enum {string}
             */
            shown: "viewer" | "attachment" | "path";
            /**
             * Attachment
             * @description The line that makes a messaging app deliver the file.
             * @default null
             */
            attachment: string | null;
            /**
             * Note
             * @default null
             */
            note: string | null;
        };
        /** DraftPatchArgs */
        DraftPatchArgs: {
            /**
             * CHAT
             * @description A chat's title or id, or `last`. The calling chat if left out.
             * @default null
             */
            chat?: string | null;
            /**
             * Name
             * @description The draft's plain file name, such as main.py.
             */
            name: string;
            /**
             * OLD
             * @description The exact text to find.
             */
            old_text: string;
            /**
             * NEW
             * @description What to put in its place.
             */
            new_text: string;
            /**
             * Replace All
             * @description Change every match.
             * @default false
             */
            replace_all?: boolean;
        };
        /** DraftPromoteArgs */
        DraftPromoteArgs: {
            /**
             * CHAT
             * @description A chat's title or id, or `last`. The calling chat if left out.
             * @default null
             */
            chat?: string | null;
            /**
             * Name
             * @description The draft's plain file name, such as main.py.
             */
            name: string;
            /**
             * Path
             * @description Where the file goes. A relative path starts at the workspace.
             */
            path: string;
            /**
             * Overwrite
             * @description Replace a file that is already there.
             * @default false
             */
            overwrite?: boolean;
            /**
             * Version
             * @description A version number from history.
             * @default null
             */
            version?: number | null;
        };
        /** DraftPromotion */
        DraftPromotion: {
            /** Chat */
            chat: string;
            /** Name */
            name: string;
            /** Version */
            version: number;
            /**
             * Path
             * @description The file that was written.
             */
            path: string;
            /** Replaced */
            replaced: boolean;
            /**
             * Kept Version
             * @description The version of the draft that holds the replaced file.
             */
            kept_version: number | null;
            /**
             * Note
             * @description Set where the agent can't read that version.
             */
            note: string | null;
            /** Undo */
            undo: string | null;
        };
        /** DraftReadArgs */
        DraftReadArgs: {
            /**
             * CHAT
             * @description A chat's title or id, or `last`. The calling chat if left out.
             * @default null
             */
            chat?: string | null;
            /**
             * Name
             * @description The draft's plain file name, such as main.py.
             */
            name: string;
            /**
             * Version
             * @description A version number from history.
             * @default null
             */
            version?: number | null;
            /**
             * Offset
             * @description Where to go on: the last part's next_offset.
             * @default 0
             */
            offset?: number;
        };
        /** DraftRecoverArgs */
        DraftRecoverArgs: {
            /**
             * CHAT
             * @description Only the drafts of this chat.
             * @default null
             */
            chat?: string | null;
        };
        /** DraftRecovery */
        DraftRecovery: {
            /** Items */
            items: components["schemas"]["Draft"][];
            /** Total */
            total: number;
            /**
             * Advice
             * @description Why each of the others couldn't be brought back.
             */
            advice: components["schemas"]["Advice"][];
            /**
             * Skipped
             * @description The advice in words, with its commands.
             */
            readonly skipped: string[];
        };
        /** DraftRemoval */
        DraftRemoval: {
            /** Chat */
            chat: string;
            /**
             * Reason
             * @enum {string}
             */
            reason: "deleted" | "idle";
            /** Drafts */
            drafts: number;
        };
        /** DraftRestoreArgs */
        DraftRestoreArgs: {
            /**
             * CHAT
             * @description A chat's title or id, or `last`. The calling chat if left out.
             * @default null
             */
            chat?: string | null;
            /**
             * Name
             * @description The draft's plain file name, such as main.py.
             */
            name: string;
            /**
             * VERSION
             * @description Refuse unless the draft is still at this version; 0 for a draft that must be new.
             * @default null
             */
            base_version?: number | null;
            /**
             * Version
             * @description A version number from history.
             * @default null
             */
            version?: number | null;
        };
        /** DraftVersion */
        DraftVersion: {
            /** Version */
            version: number;
            /**
             * Author
             * @enum {string}
             */
            author: "user" | "agent";
            /**
             * Action
             * @description `edit` is a change made to the file, in any editor.
             * @enum {string}
             */
            action: "write" | "patch" | "edit" | "restore" | "import";
            /**
             * At
             * Format: date-time
             */
            at: string;
            /** Size */
            size: number;
        };
        /** DraftWriteArgs */
        DraftWriteArgs: {
            /**
             * CHAT
             * @description A chat's title or id, or `last`. The calling chat if left out.
             * @default null
             */
            chat?: string | null;
            /**
             * Name
             * @description The draft's plain file name, such as main.py.
             */
            name: string;
            /**
             * VERSION
             * @description Refuse unless the draft is still at this version; 0 for a draft that must be new.
             * @default null
             */
            base_version?: number | null;
            /**
             * Content
             * @description The whole text, up to 2 MB.
             */
            content: string;
            /**
             * Merge
             * @description Also keep what was changed since `base_version`, unless it is in the same lines.
             * @default false
             */
            merge?: boolean;
        };
        /** EditEntryArgs */
        EditEntryArgs: {
            /**
             * Entry
             * @description The entry's id, or a piece of its text.
             */
            entry: string;
            /**
             * Make Room
             * @description If it doesn't fit, move other entries to the archive, once you have seen which.
             * @default false
             */
            make_room?: boolean;
            /**
             * Text
             * @description The whole new text of the entry.
             */
            text: string;
            /**
             * Whole
             * @description Replace the whole entry, however little of it the text keeps.
             * @default false
             */
            whole?: boolean;
            /**
             * Piece
             * @description Replace only the piece of text that names the entry.
             * @default false
             */
            piece?: boolean;
        };
        /** EditNoteArgs */
        EditNoteArgs: {
            /**
             * TEXT
             * @description Anchor: exact text from the file. Covers the lines that hold it, wherever they move.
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
            /**
             * Fact
             * @description The new fact.
             * @default null
             */
            fact?: string | null;
            /**
             * File
             * @description The file's new name, or another file in the workspace.
             * @default null
             */
            file?: string | null;
        };
        /**
         * Effect
         * @description What a change did, or what a rewind would do.
         */
        Effect: {
            /**
             * Diffs
             * @description A file that only moved has none.
             */
            diffs: components["schemas"]["ChangeDiff"][];
            /**
             * Touched
             * @description What became of each thing but entries, the losses first.
             */
            touched: components["schemas"]["TouchedThing"][];
        };
        /** EntriesArgs */
        EntriesArgs: {
            /**
             * Target
             * @description `memory` or `user`; both if left out.
             * @default null
             */
            target?: ("memory" | "user") | null;
            /**
             * text
             * @description Only entries that hold this text.
             * @default null
             */
            search?: string | null;
        };
        /** Entry */
        Entry: {
            /** Id */
            id: string;
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /** Text */
            text: string;
            /** Characters */
            characters: number;
            /** Pinned */
            pinned: boolean;
            /** @description The file that it is bound to, checked just now. */
            binding: components["schemas"]["Binding"] | null;
            /**
             * Flagged
             * @description Why Hermes' content scan keeps it out of the prompt, if it does.
             */
            flagged: string | null;
            /**
             * Warning
             * @description Set if it looks like several entries that have run together.
             */
            warning: string | null;
            /**
             * Saved At
             * @description When it was first saved; null if before history began.
             */
            saved_at: string | null;
            /**
             * Saved By
             * @description Who wrote it. For an approved proposal, who proposed it.
             */
            saved_by: ("user" | "agent" | "review" | "outside") | null;
            /**
             * Person
             * @description Who the user was that wrote it; null if you, or no user.
             */
            person: string | null;
        };
        /** EntryArgs */
        EntryArgs: {
            /**
             * Entry
             * @description The entry's id, or a piece of its text.
             */
            entry: string;
        };
        /** EntryList */
        EntryList: {
            /** Items */
            items: components["schemas"]["Entry"][];
            /** Total */
            total: number;
            /** Stores */
            stores: components["schemas"]["StoreUsage"][];
            /** Missing Pins */
            missing_pins: components["schemas"]["MissingPin"][];
        };
        /** EntryStory */
        EntryStory: {
            /** Text */
            text: string;
            /**
             * Change
             * @default null
             */
            change: number | null;
            /**
             * Saved At
             * @description When it was first saved; null if before history began.
             */
            saved_at: string | null;
            /**
             * Saved By
             * @description Who wrote it. For an approved proposal, who proposed it.
             */
            saved_by: ("user" | "agent" | "review" | "outside") | null;
            /**
             * Person
             * @description Who the user was that wrote it; null if you, or no user.
             */
            person: string | null;
            /**
             * Proposal
             * @description The proposal that the user approved, if it was one.
             * @default null
             */
            proposal: string | null;
            /**
             * Chat
             * @default null
             */
            chat: string | null;
            /**
             * Chat Title
             * @default null
             */
            chat_title: string | null;
            /**
             * Asked
             * @description The user's message in that turn, from Hermes' record.
             * @default null
             */
            asked: string | null;
            /**
             * Answered
             * @description The agent's reply in that turn.
             * @default null
             */
            answered: string | null;
            /**
             * Sources
             * @description Where its text came from, if not from the user.
             * @default []
             */
            sources: components["schemas"]["ChangeSource"][];
            /**
             * Withheld
             * @description What was said isn't shown to a model, nor in another's chat.
             * @default false
             */
            withheld: boolean;
            /** Id */
            id: string;
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /** Characters */
            characters: number;
            /** Pinned */
            pinned: boolean;
            /** @description The file that it is bound to, checked just now. */
            binding: components["schemas"]["Binding"] | null;
            /**
             * Flagged
             * @description Why Hermes' content scan keeps it out of the prompt, if it does.
             */
            flagged: string | null;
            /**
             * Warning
             * @description Set if it looks like several entries that have run together.
             */
            warning: string | null;
            /**
             * Earlier
             * @description Its earlier wordings, the latest first.
             */
            earlier: components["schemas"]["Saving"][];
        };
        /** ErrorBody */
        ErrorBody: {
            error: components["schemas"]["Failure"];
        };
        /** Example */
        Example: {
            /** Task */
            task: string;
            /** Command */
            command: string;
        };
        /** ExportArgs */
        ExportArgs: {
            /**
             * File
             * @description Where to save it; if left out, it is only shown.
             * @default null
             */
            file?: string | null;
            /**
             * Overwrite
             * @description Replace the file if it exists.
             * @default false
             */
            overwrite?: boolean;
        };
        /** FactArgs */
        FactArgs: {
            /**
             * Id
             * @description An archived fact's id, or a piece of its text.
             */
            id: string;
        };
        /** Failure */
        Failure: {
            /**
             * Code
             * @enum {string}
             */
            code: "usage" | "invalid" | "forbidden" | "disabled" | "not_found" | "ambiguous" | "stale" | "conflict" | "obsolete" | "over_limit" | "blocked" | "storage" | "unavailable" | "internal";
            advice: components["schemas"]["Advice"];
            /**
             * Message
             * @description The advice in words, with its commands.
             */
            readonly message: string;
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
        /** FindProposalsArgs */
        FindProposalsArgs: {
            /**
             * Page
             * @description Which page to show, from 1.
             * @default null
             */
            page?: number | null;
            /**
             * Limit
             * @description Items on a page: 10 in chat, otherwise 50. A terminal shows all unless paged.
             * @default null
             */
            limit?: number | null;
            /**
             * State
             * @description Only proposals in this state.
             * @default null
             */
            state?: ("ready" | "conflict" | "obsolete" | "over_limit" | "blocked" | "invalid") | null;
            /**
             * Subsystem
             * @description Only memory proposals, or only skill proposals.
             * @default null
             */
            subsystem?: ("memory" | "skills") | null;
            /**
             * Text
             * @description Words to look for, in any order and case.
             */
            text: string;
        };
        /** FindingSubject */
        FindingSubject: {
            /**
             * Type
             * @enum {string}
             */
            type: "entry" | "skill" | "soul" | "job" | "note" | "setting" | "script";
            /**
             * Name
             * @description An entry's id, a note's number, or else its name.
             */
            name: string;
        };
        /** Findings */
        Findings: {
            /** Items */
            items: components["schemas"]["workbench__skills__tidy__Finding"][];
            /** Total */
            total: number;
            /** Page */
            page: number;
            /** Limit */
            limit: number;
            /**
             * Checked
             * @description How many skills were looked at.
             */
            checked: number;
            /**
             * Prompt Tokens
             * @description What acting on every finding saves, each skill counted once.
             */
            prompt_tokens: number;
        };
        /** FixArgs */
        FixArgs: {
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
             * item|all
             * @description The findings' ids, or `all`.
             */
            items: string[];
        };
        /**
         * Fixed
         * @description The first step shows what would change, and sets `confirm`.
         */
        Fixed: {
            /**
             * Advice
             * @description One for each thing that is not back as it was.
             * @default []
             */
            advice: components["schemas"]["Advice"][];
            /**
             * @description Null if nothing was written.
             * @default null
             */
            change: components["schemas"]["Change"] | null;
            /**
             * Archived
             * @description The entries that it moved to the archive.
             * @default []
             */
            archived: components["schemas"]["MovedEntry"][];
            /**
             * Message
             * @description When it takes effect, or why nothing was written.
             * @default null
             */
            message: string | null;
            /**
             * Undo
             * @default null
             */
            undo: string | null;
            /**
             * Items
             * @description The findings that it deals with.
             */
            items: components["schemas"]["workbench__checkup__models__Finding"][];
            /** Diff */
            diff: string;
            /**
             * Lost
             * @description The names and values that memory would no longer have.
             */
            lost: components["schemas"]["LiteralReport"][];
            /**
             * Is Final
             * @description Whether it can't be undone.
             */
            is_final: boolean;
            /**
             * Change Id
             * @description Also given where `change` would show a secret.
             * @default null
             */
            change_id: number | null;
            /**
             * Confirm
             * @default null
             */
            confirm: string | null;
            /**
             * Notes
             * @description The advice in words, with its commands.
             */
            readonly notes: string[];
        };
        /** ForgetArgs */
        ForgetArgs: {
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
             * @description Words of the fact, or the id of an entry or an archived fact.
             */
            text: string;
        };
        /** Forgetting */
        Forgetting: {
            /** Items */
            items: components["schemas"]["Match"][];
            /** Total */
            total: number;
            /**
             * Confirm
             * @description Set by the first step, which changes nothing.
             * @default null
             */
            confirm: string | null;
            /**
             * Undo
             * @default null
             */
            undo: string | null;
            /**
             * Advice
             * @description Where it remains.
             * @default []
             */
            advice: components["schemas"]["Advice"][];
        };
        /**
         * ForgottenNote
         * @description Its status is the one that it had when it was forgotten.
         */
        ForgottenNote: {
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
            /**
             * Current
             * @description The value or the lines that now stand in the place of a STALE anchor, read just now.
             */
            current: string | null;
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
             * Forgotten At
             * Format: date-time
             */
            forgotten_at: string;
            /**
             * Forgotten By
             * @enum {string}
             */
            forgotten_by: "user" | "agent";
            /**
             * Restorable Until
             * Format: date-time
             */
            restorable_until: string;
        };
        /** GuardedDraftArgs */
        GuardedDraftArgs: {
            /**
             * CHAT
             * @description A chat's title or id, or `last`. The calling chat if left out.
             * @default null
             */
            chat?: string | null;
            /**
             * Name
             * @description The draft's plain file name, such as main.py.
             */
            name: string;
            /**
             * VERSION
             * @description Refuse unless the draft is still at this version; 0 for a draft that must be new.
             * @default null
             */
            base_version?: number | null;
        };
        /** Help */
        Help: {
            /** Items */
            items: components["schemas"]["CommandHelp"][];
            /** Total */
            total: number;
            /** Topic */
            topic: string;
            /**
             * Examples
             * @description The everyday tasks; empty with a topic or `all`.
             */
            examples: components["schemas"]["Example"][];
        };
        /** HelpArgs */
        HelpArgs: {
            /**
             * feature
             * @description A feature, or a whole command.
             * @default []
             */
            topic?: string[];
            /**
             * All
             * @description Every command, not just the everyday ones.
             * @default false
             */
            all?: boolean;
        };
        /** History */
        History: {
            /** Items */
            items: components["schemas"]["Change"][];
            /** Total */
            total: number;
            /** Page */
            page: number;
            /** Limit */
            limit: number;
            /** Search */
            search: string | null;
            /**
             * Filtered
             * @description Whether anything but the text narrowed it.
             */
            filtered: boolean;
            /**
             * @description With `net`, this stands in place of the items.
             * @default null
             */
            net: components["schemas"]["Net"] | null;
        };
        /** HistoryArgs */
        HistoryArgs: {
            /**
             * Page
             * @description Which page to show, from 1.
             * @default null
             */
            page?: number | null;
            /**
             * Limit
             * @description Items on a page: 10 in chat, otherwise 50. A terminal shows all unless paged.
             * @default null
             */
            limit?: number | null;
            /**
             * Text
             * @description Only changes that added or removed all of these words.
             * @default null
             */
            text?: string | null;
            /**
             * time
             * @description Only changes after `2h`, `3 days ago`, `last week`, `today`, `9am`, `yesterday 18:30`, `monday`, or a date such as `2026-05-04`.
             * @default null
             */
            since?: string | null;
            /**
             * Chat
             * @description Only this chat's: its title, its id, or `last`.
             * @default null
             */
            chat?: string | null;
            /**
             * Actor
             * @description Only changes by `user`, `agent`, `review` or `outside`.
             * @default null
             */
            actor?: ("user" | "agent" | "review" | "outside") | null;
            /**
             * Subsystem
             * @description Only changes to one of `memory`, `skills`, `soul`, `cron`, `scripts`, `hooks`, `plugins`, `settings`, `archive`, `pins`.
             * @default null
             */
            subsystem?: ("memory" | "skills" | "soul" | "cron" | "scripts" | "hooks" | "plugins" | "settings" | "archive" | "pins") | null;
            /**
             * Net
             * @description Only what is different now, without the steps between.
             * @default false
             */
            net?: boolean;
            /**
             * text
             * @description Only what came from a page, file or tool with this in its name.
             * @default null
             */
            source?: string | null;
        };
        /** Hit */
        Hit: {
            /**
             * Type
             * @enum {string}
             */
            type: "entry" | "fact" | "soul" | "job" | "proposal" | "note" | "draft" | "skill" | "script" | "setting" | "change";
            /**
             * Name
             * @description Its id or its number where it has one, or else its name.
             */
            name: string;
            /**
             * Within
             * @description An entry's or a fact's store, a skill's path, a proposal's subsystem, a note's workspace, a draft's chat, or the place of anything else but a change.
             */
            within: string | null;
            /**
             * Label
             * @description What it is, such as `entry in USER.md` or `deleted skill`.
             */
            label: string;
            /**
             * Text
             * @description The text, or its line that matches best, with secrets masked.
             */
            text: string;
            /**
             * At
             * @description When it was made or archived, where that is at hand.
             */
            at: string | null;
            /**
             * Steps
             * @description The first one opens it.
             */
            steps: components["schemas"]["Step"][];
        };
        /** Hits */
        Hits: {
            /** Items */
            items: components["schemas"]["Hit"][];
            /** Total */
            total: number;
            /** Page */
            page: number;
            /** Limit */
            limit: number;
            /** Search */
            search: string;
            /**
             * Counts
             * @description How many hits each type has, whichever was asked for.
             */
            counts: {
                [key: string]: number;
            };
            /**
             * Approximate
             * @description Nothing has all of the words, and these have some.
             */
            approximate: boolean;
            /**
             * Unsearched
             * @description What is off or couldn't be read.
             */
            unsearched: components["schemas"]["Advice"][];
        };
        /** ImportArgs */
        ImportArgs: {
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
             * File
             * @description An export, or a MEMORY.md or USER.md of Hermes.
             * @default null
             */
            file?: string | null;
            /**
             * Text
             * @description The file's content, in place of the file.
             * @default null
             */
            text?: string | null;
            /**
             * Target
             * @description The store for a file in Hermes' own format, where its name doesn't tell.
             * @default null
             */
            target?: ("memory" | "user") | null;
            /**
             * Archive
             * @description Put it all into the archive, not the stores.
             * @default false
             */
            archive?: boolean;
        };
        /** ImportedDraft */
        ImportedDraft: {
            /** Chat */
            chat: string;
            /** Name */
            name: string;
            /**
             * State
             * @enum {string}
             */
            state: "imported" | "present" | "skipped";
            /**
             * Reason
             * @description Why it was skipped.
             * @default null
             */
            reason: string | null;
        };
        /** ImportedEntry */
        ImportedEntry: {
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /** Text */
            text: string;
            /**
             * State
             * @description Only a new entry is added.
             * @enum {string}
             */
            state: "new" | "duplicate" | "refused";
            /**
             * Archive
             * @description It is for the archive, not the store.
             */
            archive: boolean;
            /**
             * @description Why it is refused.
             * @default null
             */
            error: components["schemas"]["Failure"] | null;
        };
        /** InboxStats */
        InboxStats: {
            /** Total */
            total: number;
            counts: components["schemas"]["StateCounts"];
            /** Subsystems */
            subsystems: {
                [key: string]: number;
            };
            /** Targets */
            targets: {
                [key: string]: number;
            };
            /** Actions */
            actions: {
                [key: string]: number;
            };
            /** Origins */
            origins: {
                [key: string]: number;
            };
            /** Oldest */
            oldest: string | null;
            /** Newest */
            newest: string | null;
            /**
             * Restorable
             * @description Rejected proposals that `restore` can bring back.
             */
            restorable: number;
            write_approval: components["schemas"]["WriteApproval"];
        };
        /** KeepArgs */
        KeepArgs: {
            /**
             * item
             * @description The findings' ids.
             */
            items: string[];
        };
        /** Kept */
        Kept: {
            /** Items */
            items: components["schemas"]["workbench__checkup__models__Finding"][];
            /** Total */
            total: number;
            /** Undo */
            undo: string;
        };
        /**
         * KeptEntry
         * @description An entry that compaction leaves word for word, and doesn't show to the model.
         */
        KeptEntry: {
            /** Text */
            text: string;
            /**
             * Why
             * @description `flagged`: by Hermes' content scan. `secret`: it holds a key or a password.
             * @enum {string}
             */
            why: "pinned" | "bound" | "flagged" | "secret";
        };
        /** KeptText */
        KeptText: {
            /**
             * Text
             * @description In words where it is stored as JSON, and with secrets masked.
             */
            text: string;
        };
        /** KeptTextArgs */
        KeptTextArgs: {
            /**
             * Place
             * @description A hit's `within`.
             */
            place: string;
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
        /** ListProposalsArgs */
        ListProposalsArgs: {
            /**
             * Page
             * @description Which page to show, from 1.
             * @default null
             */
            page?: number | null;
            /**
             * Limit
             * @description Items on a page: 10 in chat, otherwise 50. A terminal shows all unless paged.
             * @default null
             */
            limit?: number | null;
            /**
             * State
             * @description Only proposals in this state.
             * @default null
             */
            state?: ("ready" | "conflict" | "obsolete" | "over_limit" | "blocked" | "invalid") | null;
            /**
             * Subsystem
             * @description Only memory proposals, or only skill proposals.
             * @default null
             */
            subsystem?: ("memory" | "skills") | null;
        };
        /** LiteralReport */
        LiteralReport: {
            /** Text */
            text: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "number" | "path" | "url" | "address" | "identifier" | "name";
            /**
             * Certain
             * @description False where it may be an ordinary word, not a name.
             */
            certain: boolean;
            /**
             * Entry
             * @description The first entry that has it.
             */
            entry: string;
            /**
             * Number
             * @description That entry's place in its list, from 1.
             */
            number: number;
        };
        /** MarkdownArgs */
        MarkdownArgs: {
            /**
             * Text
             * @description A draft's text, saved or not.
             */
            text: string;
        };
        /** Match */
        Match: {
            /** Id */
            id: string;
            /**
             * Place
             * @enum {string}
             */
            place: "memory" | "archive";
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /** Text */
            text: string;
        };
        /** MemoryExport */
        MemoryExport: {
            /**
             * Path
             * @description The file that was written, if any.
             */
            path: string | null;
            /** Text */
            text: string;
            /** Memory Entries */
            memory_entries: number;
            /** User Entries */
            user_entries: number;
            /** Archived Facts */
            archived_facts: number;
        };
        /** MemoryImport */
        MemoryImport: {
            /** Items */
            items: components["schemas"]["ImportedEntry"][];
            /** Total */
            total: number;
            /**
             * Applied
             * @description False for the first step, which writes nothing.
             */
            applied: boolean;
            /**
             * Confirm
             * @description The token for the second step, if there is anything to add.
             * @default null
             */
            confirm: string | null;
            /**
             * @description After the second step: why entries were left out.
             * @default null
             */
            error: components["schemas"]["Failure"] | null;
            /**
             * Change
             * @description The change that `undo` takes back.
             * @default null
             */
            change: number | null;
            /**
             * Undo
             * @default null
             */
            undo: string | null;
        };
        /**
         * Merge
         * @description The first merge into a skill also tells what that skill lost of its own.
         */
        Merge: {
            /** Skill */
            skill: string;
            /** Into */
            into: string;
            /**
             * Dropped
             * @description The lines of which nothing is left.
             */
            dropped: components["schemas"]["SkillLine"][];
            /**
             * Negations
             * @description The lines that are there in part, with a “not” lost or gained.
             */
            negations: components["schemas"]["SkillLine"][];
            /** Lost */
            lost: components["schemas"]["MergeLoss"][];
            /**
             * Files Left
             * @description Its files that aren't text and weren't carried over.
             */
            files_left: string[];
        };
        /**
         * MergeLoss
         * @description A number, path or name, with the first line that has it.
         */
        MergeLoss: {
            /**
             * File
             * @description The skill's folder, and the file's path in it.
             */
            file: string;
            /** Number */
            number: number;
            /**
             * Entry
             * @description The line's text.
             */
            entry: string;
            /** Text */
            text: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "number" | "path" | "url" | "address" | "identifier" | "name";
            /**
             * Certain
             * @description False where it may be an ordinary word, not a name.
             */
            certain: boolean;
        };
        /** MicroCompaction */
        MicroCompaction: {
            /**
             * At
             * Format: date-time
             */
            at: string;
            /** Chat */
            chat: string | null;
            /** Outcome */
            outcome: string;
            /** Messages Before */
            messages_before: number | null;
            /** Messages After */
            messages_after: number | null;
        };
        /**
         * MissingPin
         * @description A pinned entry that someone other than the user has removed. `memory recover` brings it back.
         */
        MissingPin: {
            /** Id */
            id: string;
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /** Text */
            text: string;
            /**
             * Change
             * @description The change that removed it.
             */
            change: number | null;
        };
        /** MoveEntryArgs */
        MoveEntryArgs: {
            /**
             * Entry
             * @description The entry's id, or a piece of its text.
             */
            entry: string;
            /**
             * Make Room
             * @description If it doesn't fit, move other entries to the archive, once you have seen which.
             * @default false
             */
            make_room?: boolean;
            /**
             * Target
             * @description The store to move it to: `memory` or `user`.
             * @enum {string}
             */
            target: "memory" | "user";
        };
        /**
         * MovedEntry
         * @description An entry that a change moved to the archive.
         */
        MovedEntry: {
            /**
             * Id
             * @description Its id in the archive.
             */
            id: string;
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /** Text */
            text: string;
        };
        /** Net */
        Net: {
            /**
             * Diffs
             * @description A file that only moved has none.
             */
            diffs: components["schemas"]["ChangeDiff"][];
            /**
             * Touched
             * @description What became of each thing but entries, the losses first.
             */
            touched: components["schemas"]["TouchedThing"][];
            /**
             * Since
             * @description Null for all of history.
             */
            since: string | null;
            /**
             * Changes
             * @description How many changes it sums up.
             */
            changes: number;
            /**
             * Differences
             * @description How many entries and things differ. A rewording is one.
             */
            differences: number;
            /**
             * Advice
             * @description Why it may not be the whole difference.
             */
            advice: components["schemas"]["Advice"][];
        };
        /**
         * News
         * @description Something that happened, for the digest.
         */
        News: {
            /** Text */
            text: string;
            /**
             * Steps
             * @description The first is the one to take.
             */
            steps: components["schemas"]["Step"][];
            /** Feature */
            feature: string;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Command
             * @description The first step, as it is typed.
             */
            readonly command: string;
            readonly advice: components["schemas"]["Advice"];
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
            /**
             * Current
             * @description The value or the lines that now stand in the place of a STALE anchor, read just now.
             */
            current: string | null;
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
        /** NoteArgs */
        NoteArgs: {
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
             * Entries
             * @description The memory entries that are bound to a file there.
             */
            entries: components["schemas"]["SourcedEntry"][];
            /**
             * Forgotten
             * @description The notes that can be restored, the last first.
             */
            forgotten: components["schemas"]["ForgottenNote"][];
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
        /** Nudge */
        Nudge: {
            /**
             * Count
             * @description Turns (memory) or model iterations (skills) counted so far.
             */
            count: number;
            /**
             * Interval
             * @description 0 when the nudge is off.
             */
            interval: number;
            /**
             * Left
             * @description The review follows the turn that uses these up; null when off.
             */
            left: number | null;
        };
        /** Nudges */
        Nudges: {
            /** Chat */
            chat: string;
            /** Chat Title */
            chat_title: string | null;
            memory: components["schemas"]["Nudge"];
            skills: components["schemas"]["Nudge"];
            /**
             * Live
             * @description False when no process has the chat open: the counts it would resume with.
             */
            live: boolean;
        };
        /** Occurrence */
        Occurrence: {
            subject: components["schemas"]["FindingSubject"];
            /**
             * Text
             * @description The entry or the line, with its secrets masked.
             */
            text: string;
            /**
             * At Fault
             * @description The parts of `text` that are wrong, where they are known.
             */
            at_fault: string[];
            /**
             * Saved At
             * @description When it was saved, or else first seen.
             */
            saved_at: string | null;
        };
        /** Original */
        Original: {
            /**
             * Number
             * @description Its place in `source`, from 1, which `revise` takes as `keep`.
             */
            number: number;
            /** Text */
            text: string;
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
            /**
             * Coverage
             * @description What the checkup looked at, in words; null if it didn't run.
             */
            coverage: string | null;
        };
        /** PageArgs */
        PageArgs: {
            /**
             * Page
             * @description Which page to show, from 1.
             * @default null
             */
            page?: number | null;
            /**
             * Limit
             * @description Items on a page: 10 in chat, otherwise 50. A terminal shows all unless paged.
             * @default null
             */
            limit?: number | null;
        };
        /** PinOutcome */
        PinOutcome: {
            /** Id */
            id: string;
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /** Text */
            text: string;
            /** Pinned */
            pinned: boolean;
            /** Changed */
            changed: boolean;
            /**
             * Change
             * @description The change that it made, if any.
             */
            change: number | null;
            /** Undo */
            undo: string | null;
        };
        /**
         * Pointer
         * @description A line with the step that deals with it. Foreign text in `text` is in code spans.
         */
        Pointer: {
            /** Text */
            text: string;
            /**
             * Steps
             * @description The first is the one to take.
             */
            steps: components["schemas"]["Step"][];
            /**
             * Command
             * @description The first step, as it is typed.
             */
            readonly command: string;
            readonly advice: components["schemas"]["Advice"];
        };
        /** Preview */
        Preview: {
            /**
             * @description Set if applying it could not simply be undone.
             * @default null
             */
            undo_advice: components["schemas"]["Advice"] | null;
            /** Id */
            id: string;
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /**
             * State
             * @enum {string}
             */
            state: "running" | "ready" | "no_change" | "failed";
            /**
             * Current
             * @description No later compaction of its store has been started.
             */
            current: boolean;
            /**
             * Free
             * @description The characters asked for, in the gentle form.
             */
            free: number | null;
            /**
             * Started At
             * Format: date-time
             */
            started_at: string;
            /** Ended At */
            ended_at: string | null;
            /**
             * Passes
             * @description Passes so far, the running one included.
             */
            passes: number;
            /** Max Passes */
            max_passes: number;
            /**
             * Model
             * @description The model that answered.
             */
            model: string | null;
            /** Input Tokens */
            input_tokens: number;
            /** Output Tokens */
            output_tokens: number;
            /**
             * Source
             * @description The store's entries when compaction started.
             */
            source: string[];
            /**
             * Entries
             * @description The whole store as `apply` would leave it; empty unless ready.
             */
            entries: string[];
            /** Edited */
            edited: boolean;
            /** Kept */
            kept: components["schemas"]["KeptEntry"][];
            before: components["schemas"]["PreviewSize"];
            after: components["schemas"]["PreviewSize"] | null;
            /** Limit */
            limit: number;
            /**
             * Freed
             * @description Characters that applying would free.
             */
            freed: number;
            /** Reduction Percent */
            reduction_percent: number;
            /**
             * Dropped
             * @description Originals of which next to nothing is left.
             */
            dropped: components["schemas"]["Original"][];
            /**
             * Negations
             * @description Originals that lose or gain a "not" or a "never".
             */
            negations: components["schemas"]["Original"][];
            /**
             * Phrases
             * @description Words that other originals lose, such as a condition, with the original's number.
             * @default []
             */
            phrases: components["schemas"]["Original"][];
            /**
             * Recallable
             * @description False while the setting `memory_recall` is off.
             * @default true
             */
            recallable: boolean;
            /**
             * Archived
             * @description Originals that `apply` would keep in the archive.
             */
            archived: components["schemas"]["Original"][];
            /**
             * Lost
             * @description Literals of the source that the entries lack.
             */
            lost: string[];
            /**
             * Invented
             * @description Literals of the entries that the source lacks.
             */
            invented: string[];
            /**
             * Losses
             * @description `lost`, each with its entry of `source`.
             */
            losses: components["schemas"]["LiteralReport"][];
            /**
             * Inventions
             * @description `invented`, each with its entry of `entries`.
             */
            inventions: components["schemas"]["LiteralReport"][];
            /**
             * Reason
             * @description Why there is no change. Foreign text is in code spans.
             */
            reason: string | null;
            /** @description Why it failed. */
            error: components["schemas"]["Failure"] | null;
            /** @description What `apply` would refuse a ready preview with. */
            obstacle: components["schemas"]["Failure"] | null;
            /**
             * Undo Warning
             * @description `undo_advice` in words, with its commands.
             */
            readonly undo_warning: string | null;
        };
        /** PreviewArgs */
        PreviewArgs: {
            /**
             * Preview
             * @description A preview's id, `last`, or a store for its newest preview.
             */
            preview: string;
        };
        /** PreviewList */
        PreviewList: {
            /** Items */
            items: components["schemas"]["Preview"][];
            /** Total */
            total: number;
        };
        /** PreviewSize */
        PreviewSize: {
            /** Entries */
            entries: number;
            /** Characters */
            characters: number;
            /** Tokens */
            tokens: number;
        };
        /** PreviewsArgs */
        PreviewsArgs: {
            /**
             * Target
             * @description One store; both if left out.
             * @default null
             */
            target?: ("memory" | "user") | null;
        };
        /** ProfileList */
        ProfileList: {
            /** Items */
            items: components["schemas"]["ProfileOverview"][];
            /** Total */
            total: number;
        };
        /** ProfileOverview */
        ProfileOverview: {
            /** Name */
            name: string;
            /** Home */
            home: string;
            /** Current */
            current: boolean;
            /**
             * Enabled
             * @description Whether Workbench is. If not, nothing else is known of the profile.
             */
            enabled: boolean;
            /**
             * Attention
             * @description Their commands name the profile.
             * @default []
             */
            attention: components["schemas"]["Attention"][];
            /**
             * Running
             * @description Reviews, and compactions of a chat or of memory.
             * @default []
             */
            running: components["schemas"]["Pointer"][];
            /**
             * Error
             * @description Why the profile couldn't be read.
             * @default null
             */
            error: string | null;
        };
        /** Proposal */
        Proposal: {
            /**
             * Warning Advice
             * @description What to know about approving it, though it is no obstacle.
             * @default []
             */
            warning_advice: components["schemas"]["Advice"][];
            /** Id */
            id: string;
            /**
             * Subsystem
             * @enum {string}
             */
            subsystem: "memory" | "skills";
            /**
             * State
             * @description What approving it now would do.
             * @enum {string}
             */
            state: "ready" | "conflict" | "obsolete" | "over_limit" | "blocked" | "invalid";
            /** @description Why, and what to do. */
            advice: components["schemas"]["Advice"];
            /**
             * Action
             * @description As staged, such as `add` or `batch`; empty if the file is unreadable.
             */
            action: string;
            /**
             * Target
             * @description `memory` or `user`, or the names of the skills.
             */
            target: string;
            /** Summary */
            summary: string;
            /**
             * Text
             * @description Its texts and the entries that it changes, for searching: the first 2,000 characters.
             */
            text: string;
            /**
             * Origin
             * @description `chat`, `review`, or else Hermes' own word.
             */
            origin: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Rivals
             * @description Up to five other proposals that touch the same entry or lines.
             */
            rivals: string[];
            /**
             * Free
             * @description For a store that is too full: the characters to free.
             */
            free: number | null;
            /**
             * Fingerprint
             * @description Names the record and its diff. Pass it back as `seen`.
             */
            fingerprint: string;
            /**
             * Warnings
             * @description `warning_advice` in words, with its commands.
             */
            readonly warnings: string[];
            /**
             * Reason
             * @description The advice in words, with its commands.
             */
            readonly reason: string;
        };
        /** ProposalArgs */
        ProposalArgs: {
            /**
             * Ref
             * @description A proposal's id or a piece of its text, `oldest` or `newest`.
             */
            ref: string;
        };
        /** ProposalDetail */
        ProposalDetail: {
            /**
             * Warning Advice
             * @description What to know about approving it, though it is no obstacle.
             * @default []
             */
            warning_advice: components["schemas"]["Advice"][];
            /** Id */
            id: string;
            /**
             * Subsystem
             * @enum {string}
             */
            subsystem: "memory" | "skills";
            /**
             * State
             * @description What approving it now would do.
             * @enum {string}
             */
            state: "ready" | "conflict" | "obsolete" | "over_limit" | "blocked" | "invalid";
            /** @description Why, and what to do. */
            advice: components["schemas"]["Advice"];
            /**
             * Action
             * @description As staged, such as `add` or `batch`; empty if the file is unreadable.
             */
            action: string;
            /**
             * Target
             * @description `memory` or `user`, or the names of the skills.
             */
            target: string;
            /** Summary */
            summary: string;
            /**
             * Text
             * @description Its texts and the entries that it changes, for searching: the first 2,000 characters.
             */
            text: string;
            /**
             * Origin
             * @description `chat`, `review`, or else Hermes' own word.
             */
            origin: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Rivals
             * @description Up to five other proposals that touch the same entry or lines.
             */
            rivals: string[];
            /**
             * Free
             * @description For a store that is too full: the characters to free.
             */
            free: number | null;
            /**
             * Fingerprint
             * @description Names the record and its diff. Pass it back as `seen`.
             */
            fingerprint: string;
            /** Intent */
            intent: string;
            /** Steps */
            steps: components["schemas"]["ProposalStep"][];
            /**
             * Editable
             * @description The entry to start from for `approve --text`, if it takes one.
             */
            editable: string | null;
            /** Path */
            path: string;
            /**
             * Warnings
             * @description `warning_advice` in words, with its commands.
             */
            readonly warnings: string[];
            /**
             * Reason
             * @description The advice in words, with its commands.
             */
            readonly reason: string;
        };
        /** ProposalDiff */
        ProposalDiff: {
            /**
             * Warning Advice
             * @description What to know about approving it, though it is no obstacle.
             * @default []
             */
            warning_advice: components["schemas"]["Advice"][];
            /** Id */
            id: string;
            /**
             * Subsystem
             * @enum {string}
             */
            subsystem: "memory" | "skills";
            /**
             * State
             * @description What approving it now would do.
             * @enum {string}
             */
            state: "ready" | "conflict" | "obsolete" | "over_limit" | "blocked" | "invalid";
            /** @description Why, and what to do. */
            advice: components["schemas"]["Advice"];
            /**
             * Action
             * @description As staged, such as `add` or `batch`; empty if the file is unreadable.
             */
            action: string;
            /**
             * Target
             * @description `memory` or `user`, or the names of the skills.
             */
            target: string;
            /** Summary */
            summary: string;
            /**
             * Text
             * @description Its texts and the entries that it changes, for searching: the first 2,000 characters.
             */
            text: string;
            /**
             * Origin
             * @description `chat`, `review`, or else Hermes' own word.
             */
            origin: string;
            /**
             * Created At
             * Format: date-time
             */
            created_at: string;
            /**
             * Rivals
             * @description Up to five other proposals that touch the same entry or lines.
             */
            rivals: string[];
            /**
             * Free
             * @description For a store that is too full: the characters to free.
             */
            free: number | null;
            /**
             * Fingerprint
             * @description Names the record and its diff. Pass it back as `seen`.
             */
            fingerprint: string;
            /**
             * Removed
             * @description The entries that would go.
             */
            removed: string[];
            /**
             * Added
             * @description The entries that would come.
             */
            added: string[];
            /** Edits */
            edits: components["schemas"]["ProposedEdit"][];
            /**
             * Diff
             * @description The edits as a unified diff.
             */
            diff: string;
            /**
             * Anyway
             * @description If it is held back only because its target changed: a `seen` that accepts this diff.
             */
            anyway: string | null;
            /**
             * Warnings
             * @description `warning_advice` in words, with its commands.
             */
            readonly warnings: string[];
            /**
             * Reason
             * @description The advice in words, with its commands.
             */
            readonly reason: string;
        };
        /** ProposalFile */
        ProposalFile: {
            /** Id */
            id: string;
            /** Path */
            path: string;
        };
        /** ProposalPage */
        ProposalPage: {
            /** Items */
            items: components["schemas"]["Proposal"][];
            /** Total */
            total: number;
            /** Page */
            page: number;
            /** Limit */
            limit: number;
            /**
             * Waiting
             * @description All the proposals, whatever the filter.
             */
            waiting: number;
            /** @description Of all the proposals, whatever the filter. */
            counts: components["schemas"]["StateCounts"];
            write_approval: components["schemas"]["WriteApproval"];
        };
        /** ProposalSource */
        ProposalSource: {
            /** Id */
            id: string;
            /** Path */
            path: string;
            /**
             * Raw
             * @description The file's text.
             */
            raw: string;
        };
        /**
         * ProposalStep
         * @description One operation of a proposal.
         */
        ProposalStep: {
            /** Action */
            action: string;
            /**
             * Target
             * @description `memory` or `user`, or a skill's name.
             */
            target: string;
            /**
             * File
             * @description The file within the skill.
             */
            file: string | null;
            /** Intent */
            intent: string;
            /**
             * Old Text
             * @description The text that it looks for.
             */
            old_text: string | null;
            /** New Text */
            new_text: string | null;
            /**
             * Entry
             * @description The whole stored entry that it would change.
             */
            entry: string | null;
        };
        /**
         * ProposedEdit
         * @description An entry or a file, before and after. Null where it doesn't exist.
         */
        ProposedEdit: {
            /**
             * Label
             * @description The target, or the file's path under the skills folder.
             */
            label: string;
            /** Before */
            before: string | null;
            /** After */
            after: string | null;
        };
        /** Pulse */
        Pulse: {
            /** Profile */
            profile: string;
            /**
             * Home Id
             * @description Pass it back with any request, and no other Hermes will serve that.
             */
            home_id: string;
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
             * Advice
             * @description Where else the text remains, or may.
             */
            advice: components["schemas"]["Advice"][];
            /**
             * Elsewhere
             * @description The advice in words, with its commands.
             */
            readonly elsewhere: string[];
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
             * @description The text to erase, in its case.
             */
            text: string;
        };
        /**
         * QuestionTotals
         * @description Workbench's own questions to the model, about why texts left memory, in the last week.
         */
        QuestionTotals: {
            /** Calls */
            calls: number;
            /** Input Tokens */
            input_tokens: number;
            /** Output Tokens */
            output_tokens: number;
        };
        /** RecallArgs */
        RecallArgs: {
            /**
             * Text
             * @description Words to look for. Without them, the newest facts.
             * @default null
             */
            text?: string | null;
            /**
             * Page
             * @description Which page to show, from 1.
             * @default null
             */
            page?: number | null;
            /**
             * Limit
             * @description Facts on a page: 50 over REST, otherwise 10.
             * @default null
             */
            limit?: number | null;
        };
        /** Receipt */
        Receipt: {
            /** Id */
            id: number;
            /**
             * Kind
             * @enum {string}
             */
            kind: "review" | "compaction";
            /**
             * Via
             * @description Set for a pass of the curator, whose kind is `review`.
             */
            via: "curator" | null;
            /**
             * State
             * @enum {string}
             */
            state: "running" | "done" | "failed" | "cancelled" | "interrupted" | "stale";
            /** Chat */
            chat: string | null;
            /** Chat Title */
            chat_title: string | null;
            /** Model */
            model: string | null;
            /**
             * Started At
             * Format: date-time
             */
            started_at: string;
            /**
             * Ended At
             * @description For an interrupted run, its last sign of life.
             */
            ended_at: string | null;
            /**
             * Seconds
             * @description How long it took, or has taken so far.
             */
            seconds: number;
            /**
             * Summary
             * @description What it produced, in a few words of plain text.
             */
            summary: string;
            /**
             * Cause
             * @description Why it failed or stopped early, as plain text.
             */
            cause: string | null;
            /**
             * Calls
             * @description Model calls; null where the host doesn't report them.
             */
            calls: number | null;
            /**
             * Input Tokens
             * @description Without those read from the provider's cache.
             */
            input_tokens: number;
            /** Cached Tokens */
            cached_tokens: number;
            /** Output Tokens */
            output_tokens: number;
            /**
             * Changed
             * @description How many changes a review made to memory and skills.
             */
            changed: number;
            /**
             * Staged
             * @description How many proposals a review left for approval.
             */
            staged: number;
            /** Undone */
            undone: boolean;
            /**
             * Stayed
             * @description Of an undone run: your approvals of its proposals, which still stand.
             */
            stayed: number[];
            /** Messages Before */
            messages_before: number | null;
            /** Messages After */
            messages_after: number | null;
            /**
             * Fallback
             * @description The compaction got no summary from the model, and used a stand-in.
             */
            fallback: boolean;
            /**
             * Failure Class
             * @description Hermes' name for what went wrong in a compaction.
             */
            failure_class: string | null;
            /**
             * Changes
             * @description What it changed, oldest first.
             */
            changes: components["schemas"]["Change"][];
            /**
             * Archived
             * @description The skills that it archived, but for the merged ones.
             */
            archived: string[];
            /** Merges */
            merges: components["schemas"]["Merge"][];
            /**
             * Forgotten
             * @description How many of its changes are too old for history to have.
             */
            forgotten: number;
            /**
             * Proposals
             * @description What it staged for approval.
             */
            proposals: components["schemas"]["RunProposal"][];
            /**
             * Refused
             * @description The calls that were refused or failed.
             */
            refused: components["schemas"]["RunToolCall"][];
            /**
             * Tools
             * @description Its other tool calls.
             */
            tools: components["schemas"]["RunToolCall"][];
            /**
             * Undo
             * @description The command that takes it all back, while there is anything to.
             */
            undo: string | null;
        };
        /** RecoverArgs */
        RecoverArgs: {
            /**
             * Make Room
             * @description If it doesn't fit, move other entries to the archive, once you have seen which.
             * @default false
             */
            make_room?: boolean;
            /**
             * Id
             * @description An archived fact or a vanished pinned entry: its id, or a piece of its text.
             */
            id: string;
        };
        /** RefusedSave */
        RefusedSave: {
            /** Id */
            id: string;
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /**
             * Text
             * @description The newest wording.
             */
            text: string;
            /** Other Wordings */
            other_wordings: string[];
            /**
             * Replaces
             * @description The stored entry that it would take the place of.
             */
            replaces: string | null;
            /** Characters */
            characters: number;
            /**
             * Needs
             * @description How many characters must be freed first; 0 if it fits now.
             */
            needs: number;
            /** @description How to make it fit, if it doesn't. */
            way_to_fit: components["schemas"]["Advice"] | null;
            /**
             * Tries
             * @description 0 for a dismissed fact that was never refused.
             */
            tries: number;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Actor
             * @enum {string}
             */
            actor: "user" | "agent" | "review" | "outside";
            /** Chat */
            chat: string | null;
            /**
             * Advice
             * @description The way to make it fit, in words.
             */
            readonly advice: string | null;
        };
        /** RefusedSaves */
        RefusedSaves: {
            /** Items */
            items: components["schemas"]["RefusedSave"][];
            /** Total */
            total: number;
        };
        /** RenderedDraft */
        RenderedDraft: {
            /** Html */
            html: string;
        };
        /** Reopened */
        Reopened: {
            /** Items */
            items: components["schemas"]["workbench__checkup__models__Finding"][];
            /** Total */
            total: number;
            /**
             * Undo
             * @description Null if none of them is a finding any more.
             */
            undo: string | null;
        };
        /** RequestPart */
        RequestPart: {
            /**
             * Part
             * @enum {string}
             */
            part: "memory" | "soul" | "skill_index" | "auto_loaded_skills" | "workbench";
            /** Title */
            title: string;
            /**
             * Tokens
             * @description An estimate from its size; 0 if it is empty or turned off.
             */
            tokens: number;
            /**
             * Detail
             * @description What it is made of, such as `12 entries`.
             */
            detail: string;
        };
        /** RequestParts */
        RequestParts: {
            /** Items */
            items: components["schemas"]["RequestPart"][];
            /** Total */
            total: number;
        };
        /** RestoreArgs */
        RestoreArgs: {
            /**
             * Name
             * @description A skill's name, or its path where two share a name.
             */
            name: string;
            /**
             * Change
             * @description Make the skill as it was just after this change. `skills history` has the numbers.
             * @default null
             */
            change?: string | null;
        };
        /** RestoreProposalArgs */
        RestoreProposalArgs: {
            /**
             * Id
             * @description A rejected proposal's id or the start of it, or `last`.
             */
            id: string;
        };
        /** RestoredProposal */
        RestoredProposal: {
            /** Id */
            id: string;
            /** Path */
            path: string;
            /** Summary */
            summary: string;
            /** Undo */
            undo: string;
        };
        /** ReviewTotals */
        ReviewTotals: {
            /** Reviews */
            reviews: number;
            /**
             * Unchanged
             * @description Reviews that ended with no failure, no change and no proposal.
             */
            unchanged: number;
            /** Failures */
            failures: number;
            /** Seconds */
            seconds: number;
            /** Calls */
            calls: number;
            /** Input Tokens */
            input_tokens: number;
            /** Cached Tokens */
            cached_tokens: number;
            /** Output Tokens */
            output_tokens: number;
        };
        /** RevisePreviewArgs */
        RevisePreviewArgs: {
            /**
             * Preview
             * @description A preview's id, `last`, or a store for its newest preview.
             */
            preview: string;
            /**
             * Number
             * @description The proposed entry to change. One past the last adds.
             * @default null
             */
            number?: number | null;
            /**
             * Text
             * @description That entry's new text.
             * @default null
             */
            text?: string | null;
            /**
             * NUMBER
             * @description Take this proposed entry out.
             * @default null
             */
            drop?: number | null;
            /**
             * NUMBER
             * @description Put this original entry back as it was, after any `entries`.
             * @default null
             */
            keep?: number | null;
            /**
             * TEXT
             * @description Replace all proposed entries.
             * @default null
             */
            entries?: string[] | null;
            /**
             * Reset
             * @description Go back to what the model proposed.
             * @default false
             */
            reset?: boolean;
        };
        /** Rewind */
        Rewind: {
            /**
             * Advice
             * @description One for each thing that is not back as it was.
             * @default []
             */
            advice: components["schemas"]["Advice"][];
            /**
             * @description Null if nothing was written.
             * @default null
             */
            change: components["schemas"]["Change"] | null;
            /**
             * Archived
             * @description The entries that it moved to the archive.
             * @default []
             */
            archived: components["schemas"]["MovedEntry"][];
            /**
             * Message
             * @description When it takes effect, or why nothing was written.
             * @default null
             */
            message: string | null;
            /**
             * Undo
             * @default null
             */
            undo: string | null;
            /**
             * Diffs
             * @description A file that only moved has none.
             */
            diffs: components["schemas"]["ChangeDiff"][];
            /**
             * Touched
             * @description What became of each thing but entries, the losses first.
             */
            touched: components["schemas"]["TouchedThing"][];
            /**
             * Changes
             * @description The changes that it takes back, whole or in part.
             */
            changes: number[];
            /**
             * Since
             * @description The time that it goes back to, if one was given.
             */
            since: string | null;
            /**
             * Sources
             * @description The names of the sources that `source` matched.
             * @default []
             */
            sources: string[];
            /**
             * Confirm
             * @description Set by the first step, which changes nothing.
             * @default null
             */
            confirm: string | null;
            /**
             * Notes
             * @description The advice in words, with its commands.
             */
            readonly notes: string[];
        };
        /** RewindArgs */
        RewindArgs: {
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
             * Make Room
             * @description If it doesn't fit, move other entries to the archive, once you have seen which.
             * @default false
             */
            make_room?: boolean;
            /**
             * Time
             * @description Back to `2h`, `3 days ago`, `last week`, `today`, `9am`, `yesterday 18:30`, `monday`, or a date such as `2026-05-04`. A day means its start.
             * @default null
             */
            time?: string | null;
            /**
             * change
             * @description Back to just after this change; 0 is before the first.
             * @default null
             */
            to?: string | null;
            /**
             * Chat
             * @description Take back only what this chat, its subagents and its reviews did.
             * @default null
             */
            chat?: string | null;
            /**
             * text
             * @description Take back only what came from a page, file or tool of this name.
             * @default null
             */
            source?: string | null;
            /**
             * Subsystem
             * @description Only one of `memory`, `skills`, `soul`, `cron`, `scripts`, `hooks`, `plugins`, `settings`, `archive`, `pins`. Your own settings go back only if named here.
             * @default null
             */
            subsystem?: ("memory" | "skills" | "soul" | "cron" | "scripts" | "hooks" | "plugins" | "settings" | "archive" | "pins") | null;
        };
        /**
         * Run
         * @description A background review, a pass of the curator, or a compaction of a chat's context.
         */
        Run: {
            /** Id */
            id: number;
            /**
             * Kind
             * @enum {string}
             */
            kind: "review" | "compaction";
            /**
             * Via
             * @description Set for a pass of the curator, whose kind is `review`.
             */
            via: "curator" | null;
            /**
             * State
             * @enum {string}
             */
            state: "running" | "done" | "failed" | "cancelled" | "interrupted" | "stale";
            /** Chat */
            chat: string | null;
            /** Chat Title */
            chat_title: string | null;
            /** Model */
            model: string | null;
            /**
             * Started At
             * Format: date-time
             */
            started_at: string;
            /**
             * Ended At
             * @description For an interrupted run, its last sign of life.
             */
            ended_at: string | null;
            /**
             * Seconds
             * @description How long it took, or has taken so far.
             */
            seconds: number;
            /**
             * Summary
             * @description What it produced, in a few words of plain text.
             */
            summary: string;
            /**
             * Cause
             * @description Why it failed or stopped early, as plain text.
             */
            cause: string | null;
            /**
             * Calls
             * @description Model calls; null where the host doesn't report them.
             */
            calls: number | null;
            /**
             * Input Tokens
             * @description Without those read from the provider's cache.
             */
            input_tokens: number;
            /** Cached Tokens */
            cached_tokens: number;
            /** Output Tokens */
            output_tokens: number;
            /**
             * Changed
             * @description How many changes a review made to memory and skills.
             */
            changed: number;
            /**
             * Staged
             * @description How many proposals a review left for approval.
             */
            staged: number;
            /** Undone */
            undone: boolean;
            /**
             * Stayed
             * @description Of an undone run: your approvals of its proposals, which still stand.
             */
            stayed: number[];
            /** Messages Before */
            messages_before: number | null;
            /** Messages After */
            messages_after: number | null;
            /**
             * Fallback
             * @description The compaction got no summary from the model, and used a stand-in.
             */
            fallback: boolean;
            /**
             * Failure Class
             * @description Hermes' name for what went wrong in a compaction.
             */
            failure_class: string | null;
        };
        /** RunArgs */
        RunArgs: {
            /**
             * Run
             * @description A run's number, or `last`.
             */
            run: string;
        };
        /** RunHistory */
        RunHistory: {
            /** Items */
            items: components["schemas"]["Run"][];
            /** Total */
            total: number;
            /** Page */
            page: number;
            /** Limit */
            limit: number;
            day: components["schemas"]["ReviewTotals"];
            week: components["schemas"]["ReviewTotals"];
            /** Throttles */
            throttles: components["schemas"]["Throttle"][];
        };
        /** RunHistoryArgs */
        RunHistoryArgs: {
            /**
             * Page
             * @description Which page to show, from 1.
             * @default null
             */
            page?: number | null;
            /**
             * Limit
             * @description Items on a page: 10 in chat, otherwise 50. A terminal shows all unless paged.
             * @default null
             */
            limit?: number | null;
            /**
             * review|compaction
             * @description Only runs of this kind.
             * @default null
             */
            kind?: ("review" | "compaction") | null;
        };
        /** RunProposal */
        RunProposal: {
            /** Id */
            id: string;
            /**
             * Subsystem
             * @enum {string}
             */
            subsystem: "memory" | "skills";
            /**
             * Arguments
             * @description The staged call as JSON, cut where it is long.
             */
            arguments: string;
            /**
             * Waiting
             * @description False once it has been approved or rejected.
             */
            waiting: boolean;
            /**
             * Approved In
             * @description The change that approved it, while that stands.
             */
            approved_in: number | null;
        };
        /** RunToolCall */
        RunToolCall: {
            /** Tool */
            tool: string;
            /**
             * Arguments
             * @description As JSON, cut where it is long.
             */
            arguments: string;
            /** Ok */
            ok: boolean;
            /**
             * Reason
             * @description Why it was refused or failed.
             */
            reason: string | null;
        };
        /** RunUndo */
        RunUndo: {
            /**
             * Advice
             * @description One for each thing that is not back as it was.
             * @default []
             */
            advice: components["schemas"]["Advice"][];
            /** Run */
            run: number;
            /**
             * Reversed
             * @description The run's changes that were reversed.
             */
            reversed: number[];
            /** @description The one change that reversed them. */
            change: components["schemas"]["Change"] | null;
            /**
             * Rejected
             * @description The run's proposals that were rejected.
             */
            rejected: string[];
            /**
             * Rejections
             * @description The changes that rejected them.
             */
            rejections: number[];
            /**
             * Decided
             * @description Those that had been approved or rejected already.
             */
            decided: string[];
            /**
             * Stayed
             * @description Your approvals of its proposals, which are left in effect.
             */
            stayed: number[];
            /**
             * Undo
             * @description The command that makes the changes again, or restores a proposal.
             */
            undo: string | null;
            /**
             * Undo Commands
             * @description In this order, these take the whole undo back.
             */
            undo_commands: string[];
            /**
             * Notes
             * @description The advice in words, with its commands.
             */
            readonly notes: string[];
        };
        /**
         * Saving
         * @description One wording of an entry, and how it came to be stored. What history can't tell is null.
         */
        Saving: {
            /** Text */
            text: string;
            /**
             * Change
             * @default null
             */
            change: number | null;
            /**
             * Saved At
             * @default null
             */
            saved_at: string | null;
            /**
             * Saved By
             * @description For an approved proposal, who proposed it.
             * @default null
             */
            saved_by: ("user" | "agent" | "review" | "outside") | null;
            /**
             * Person
             * @description Whose chat it came from; null if yours.
             * @default null
             */
            person: string | null;
            /**
             * Proposal
             * @description The proposal that the user approved, if it was one.
             * @default null
             */
            proposal: string | null;
            /**
             * Chat
             * @default null
             */
            chat: string | null;
            /**
             * Chat Title
             * @default null
             */
            chat_title: string | null;
            /**
             * Asked
             * @description The user's message in that turn, from Hermes' record.
             * @default null
             */
            asked: string | null;
            /**
             * Answered
             * @description The agent's reply in that turn.
             * @default null
             */
            answered: string | null;
            /**
             * Sources
             * @description Where its text came from, if not from the user.
             * @default []
             */
            sources: components["schemas"]["ChangeSource"][];
            /**
             * Withheld
             * @description What was said isn't shown to a model, nor in another's chat.
             * @default false
             */
            withheld: boolean;
        };
        /** SearchArgs */
        SearchArgs: {
            /**
             * Text
             * @description Words, or parts of words. Case and accents don't count.
             */
            text: string;
            /**
             * Type
             * @description Only one of `entry`, `fact`, `soul`, `job`, `proposal`, `note`, `draft`, `skill`, `script`, `setting`, `change`.
             * @default null
             */
            type?: ("entry" | "fact" | "soul" | "job" | "proposal" | "note" | "draft" | "skill" | "script" | "setting" | "change") | null;
            /**
             * Page
             * @description Which page to show, from 1.
             * @default null
             */
            page?: number | null;
            /**
             * Limit
             * @description Hits on a page: 50 over REST, otherwise 10.
             * @default null
             */
            limit?: number | null;
        };
        /** SeenArgs */
        SeenArgs: {
            /**
             * item
             * @description A change's number, or an item's id or kind. Without any, all that can be.
             * @default []
             */
            items?: string[];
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
        /** ShowArgs */
        ShowArgs: {
            /**
             * Change
             * @description The change's number, or `last`, which skips your own edits of settings.
             */
            change: string;
        };
        /** ShowPreviewArgs */
        ShowPreviewArgs: {
            /**
             * Preview
             * @description A preview's id, `last`, or a store for its newest preview.
             */
            preview: string;
            /**
             * All
             * @description Also list the entries that don't change.
             * @default false
             */
            all?: boolean;
        };
        /** SilenceOutcome */
        SilenceOutcome: {
            /** Id */
            id: string;
            /** Silenced */
            silenced: boolean;
            /**
             * Wordings
             * @description The fact and its other wordings, as far as they changed.
             */
            wordings: components["schemas"]["ArchivedFact"][];
            /**
             * Change
             * @description The change that it made, if any.
             */
            change: number | null;
            /** Undo */
            undo: string | null;
        };
        /** Skill */
        Skill: {
            /** Name */
            name: string;
            /** Description */
            description: string;
            /**
             * Path
             * @description Its folder, inside the profile's `skills`; in full if it lies elsewhere.
             */
            path: string;
            /**
             * State
             * @enum {string}
             */
            state: "active" | "archived" | "deleted";
            /**
             * Origin
             * @enum {string}
             */
            origin: "bundled" | "hub" | "agent" | "user";
            /** Uses */
            uses: number;
            /** Last Used At */
            last_used_at: string | null;
            /**
             * Prompt Tokens
             * @description What it adds to every request: its line, its share of its category's heading, and its whole text if `skills.auto_load` names it.
             */
            prompt_tokens: number;
            /** Pinned */
            pinned: boolean;
            /**
             * Fault
             * @description What is wrong with its SKILL.md.
             */
            fault: string | null;
            /**
             * Change
             * @description Its last change; null if it has had none since history began.
             */
            change: number | null;
            /** Changed At */
            changed_at: string | null;
            /** Changed By */
            changed_by: ("user" | "agent" | "review" | "outside") | null;
            /** Changed Via */
            changed_via: string | null;
        };
        /** SkillArgs */
        SkillArgs: {
            /**
             * Name
             * @description A skill's name, or its path where two share a name.
             */
            name: string;
        };
        /** SkillDetail */
        SkillDetail: {
            /** Name */
            name: string;
            /** Description */
            description: string;
            /**
             * Path
             * @description Its folder, inside the profile's `skills`; in full if it lies elsewhere.
             */
            path: string;
            /**
             * State
             * @enum {string}
             */
            state: "active" | "archived" | "deleted";
            /**
             * Origin
             * @enum {string}
             */
            origin: "bundled" | "hub" | "agent" | "user";
            /** Uses */
            uses: number;
            /** Last Used At */
            last_used_at: string | null;
            /**
             * Prompt Tokens
             * @description What it adds to every request: its line, its share of its category's heading, and its whole text if `skills.auto_load` names it.
             */
            prompt_tokens: number;
            /** Pinned */
            pinned: boolean;
            /**
             * Fault
             * @description What is wrong with its SKILL.md.
             */
            fault: string | null;
            /**
             * Change
             * @description Its last change; null if it has had none since history began.
             */
            change: number | null;
            /** Changed At */
            changed_at: string | null;
            /** Changed By */
            changed_by: ("user" | "agent" | "review" | "outside") | null;
            /** Changed Via */
            changed_via: string | null;
            /**
             * Content
             * @description Its SKILL.md; empty if that can't be read as text.
             */
            content: string;
            /**
             * Files
             * @description Its other files, up to 500.
             */
            files: components["schemas"]["SupportFile"][];
        };
        /** SkillHistory */
        SkillHistory: {
            /** Items */
            items: components["schemas"]["SkillVersion"][];
            /** Total */
            total: number;
            /** Page */
            page: number;
            /** Limit */
            limit: number;
            /** Name */
            name: string;
            /**
             * First
             * @description The change that `restore_first` names.
             */
            first: number | null;
            /**
             * Restore First
             * @description The command for the skill as it was before the oldest change, if it was there then.
             */
            restore_first: string | null;
        };
        /** SkillHistoryArgs */
        SkillHistoryArgs: {
            /**
             * Name
             * @description A skill's name, or its path where two share a name.
             */
            name: string;
            /**
             * Page
             * @description Which page to show, from 1.
             * @default null
             */
            page?: number | null;
            /**
             * Limit
             * @description Items on a page: 10 in chat, otherwise 50. A terminal shows all unless paged.
             * @default null
             */
            limit?: number | null;
        };
        /** SkillLine */
        SkillLine: {
            /**
             * File
             * @description The skill's folder, and the file's path in it.
             */
            file: string;
            /** Number */
            number: number;
            /**
             * Entry
             * @description The line's text.
             */
            entry: string;
        };
        /** SkillList */
        SkillList: {
            /** Items */
            items: components["schemas"]["Skill"][];
            /** Total */
            total: number;
            /** Page */
            page: number;
            /** Limit */
            limit: number;
            /**
             * Active
             * @description How many skills are active.
             */
            active: number;
            /**
             * Prompt Tokens
             * @description What all of them add to every request.
             */
            prompt_tokens: number;
        };
        /** SkillListArgs */
        SkillListArgs: {
            /**
             * Page
             * @description Which page to show, from 1.
             * @default null
             */
            page?: number | null;
            /**
             * Limit
             * @description Items on a page: 10 in chat, otherwise 50. A terminal shows all unless paged.
             * @default null
             */
            limit?: number | null;
            /**
             * Archived
             * @description Also list the archived and deleted ones.
             * @default false
             */
            archived?: boolean;
        };
        /** SkillOutcome */
        SkillOutcome: {
            /**
             * Advice
             * @description One for each thing that is not back as it was.
             * @default []
             */
            advice: components["schemas"]["Advice"][];
            change: components["schemas"]["Change"];
            /**
             * Archived
             * @description The entries that it moved to the archive.
             * @default []
             */
            archived: components["schemas"]["MovedEntry"][];
            /**
             * Message
             * @description When it takes effect, or why nothing was written.
             * @default null
             */
            message: string | null;
            /**
             * Undo
             * @default null
             */
            undo: string | null;
            /** Skills */
            skills: string[];
            /**
             * @description Why Hermes stopped before it had archived them all.
             * @default null
             */
            error: components["schemas"]["Failure"] | null;
            /**
             * Notes
             * @description The advice in words, with its commands.
             */
            readonly notes: string[];
        };
        /** SkillPin */
        SkillPin: {
            /** Name */
            name: string;
            /** Pinned */
            pinned: boolean;
            /**
             * Changed
             * @description False if it already was so.
             */
            changed: boolean;
            /** Undo */
            undo: string | null;
        };
        /** SkillVersion */
        SkillVersion: {
            /** Change */
            change: number;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Actor
             * @enum {string}
             */
            actor: "user" | "agent" | "review" | "outside";
            /** Via */
            via: string | null;
            /** Around Approval */
            around_approval: boolean;
            /**
             * Summary
             * @description What changed, as plain text.
             */
            summary: string;
            /**
             * Sources
             * @description Where its text came from, if not from the user.
             */
            sources: components["schemas"]["ChangeSource"][];
            /**
             * State
             * @description The skill's state just after the change.
             * @enum {string}
             */
            state: "active" | "archived" | "deleted";
            /**
             * Restore
             * @description The command that brings this version back.
             */
            restore: string | null;
        };
        /** SourceState */
        SourceState: {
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
            /**
             * Current
             * @description The value or the lines that now stand in the place of a STALE anchor, read just now.
             */
            current: string | null;
        };
        /**
         * SourcedEntry
         * @description A memory entry that is bound to a file.
         */
        SourcedEntry: {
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
            /**
             * Current
             * @description The value or the lines that now stand in the place of a STALE anchor, read just now.
             */
            current: string | null;
            /**
             * Automatic
             * @description Workbench bound the entry when the agent saved it.
             */
            automatic: boolean;
            /** Id */
            id: string;
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /** Text */
            text: string;
        };
        /** Spending */
        Spending: {
            /** Days */
            days: components["schemas"]["DaySpending"][];
        };
        /** SpendingArgs */
        SpendingArgs: {
            /**
             * Midnights
             * @description When each day starts, in seconds since 1970.
             */
            midnights: number[];
        };
        /** StartedPreview */
        StartedPreview: {
            /**
             * @description Set if applying it could not simply be undone.
             * @default null
             */
            undo_advice: components["schemas"]["Advice"] | null;
            /** Id */
            id: string;
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /**
             * State
             * @enum {string}
             */
            state: "running" | "ready" | "no_change" | "failed";
            /**
             * Current
             * @description No later compaction of its store has been started.
             */
            current: boolean;
            /**
             * Free
             * @description The characters asked for, in the gentle form.
             */
            free: number | null;
            /**
             * Started At
             * Format: date-time
             */
            started_at: string;
            /** Ended At */
            ended_at: string | null;
            /**
             * Passes
             * @description Passes so far, the running one included.
             */
            passes: number;
            /** Max Passes */
            max_passes: number;
            /**
             * Model
             * @description The model that answered.
             */
            model: string | null;
            /** Input Tokens */
            input_tokens: number;
            /** Output Tokens */
            output_tokens: number;
            /**
             * Source
             * @description The store's entries when compaction started.
             */
            source: string[];
            /**
             * Entries
             * @description The whole store as `apply` would leave it; empty unless ready.
             */
            entries: string[];
            /** Edited */
            edited: boolean;
            /** Kept */
            kept: components["schemas"]["KeptEntry"][];
            before: components["schemas"]["PreviewSize"];
            after: components["schemas"]["PreviewSize"] | null;
            /** Limit */
            limit: number;
            /**
             * Freed
             * @description Characters that applying would free.
             */
            freed: number;
            /** Reduction Percent */
            reduction_percent: number;
            /**
             * Dropped
             * @description Originals of which next to nothing is left.
             */
            dropped: components["schemas"]["Original"][];
            /**
             * Negations
             * @description Originals that lose or gain a "not" or a "never".
             */
            negations: components["schemas"]["Original"][];
            /**
             * Phrases
             * @description Words that other originals lose, such as a condition, with the original's number.
             * @default []
             */
            phrases: components["schemas"]["Original"][];
            /**
             * Recallable
             * @description False while the setting `memory_recall` is off.
             * @default true
             */
            recallable: boolean;
            /**
             * Archived
             * @description Originals that `apply` would keep in the archive.
             */
            archived: components["schemas"]["Original"][];
            /**
             * Lost
             * @description Literals of the source that the entries lack.
             */
            lost: string[];
            /**
             * Invented
             * @description Literals of the entries that the source lacks.
             */
            invented: string[];
            /**
             * Losses
             * @description `lost`, each with its entry of `source`.
             */
            losses: components["schemas"]["LiteralReport"][];
            /**
             * Inventions
             * @description `invented`, each with its entry of `entries`.
             */
            inventions: components["schemas"]["LiteralReport"][];
            /**
             * Reason
             * @description Why there is no change. Foreign text is in code spans.
             */
            reason: string | null;
            /** @description Why it failed. */
            error: components["schemas"]["Failure"] | null;
            /** @description What `apply` would refuse a ready preview with. */
            obstacle: components["schemas"]["Failure"] | null;
            /**
             * Undo Warning
             * @description `undo_advice` in words, with its commands.
             */
            readonly undo_warning: string | null;
        };
        /** StateCounts */
        StateCounts: {
            /**
             * Ready
             * @default 0
             */
            ready: number;
            /**
             * Conflict
             * @default 0
             */
            conflict: number;
            /**
             * Obsolete
             * @default 0
             */
            obsolete: number;
            /**
             * Over Limit
             * @default 0
             */
            over_limit: number;
            /**
             * Blocked
             * @default 0
             */
            blocked: number;
            /**
             * Invalid
             * @default 0
             */
            invalid: number;
        };
        /**
         * Step
         * @description A command to run next. Without a `command`, it is the one that was just run, with these flags added.
         */
        Step: {
            /** Lead */
            lead: string;
            /**
             * Program
             * @enum {string}
             */
            program: "wb" | "hermes" | "/";
            /** Command */
            command: string;
            /** Arguments */
            arguments: string[];
            /** Flags */
            flags: {
                [key: string]: boolean | string | string[];
            };
        };
        /** StoreUsage */
        StoreUsage: {
            /**
             * Target
             * @enum {string}
             */
            target: "memory" | "user";
            /** Path */
            path: string;
            /** Enabled */
            enabled: boolean;
            /** Count */
            count: number;
            /**
             * Characters
             * @description As Hermes counts them: 3 for each separator between two entries.
             */
            characters: number;
            /** Limit */
            limit: number;
            /**
             * Percent
             * @description Over 100 when the store is over its limit.
             */
            percent: number;
            /** Free */
            free: number;
            /**
             * Over
             * @description By how many characters the store is over its limit.
             */
            over: number;
            /**
             * Tokens
             * @description An estimate, at 2.75 characters a token.
             */
            tokens: number;
            /**
             * Problem
             * @description Why it can't be read. Its figures are then those of none.
             * @default null
             */
            problem: string | null;
        };
        /**
         * StoredOutcome
         * @description What a change to stored memory did.
         */
        StoredOutcome: {
            /**
             * Advice
             * @description One for each thing that is not back as it was.
             * @default []
             */
            advice: components["schemas"]["Advice"][];
            /**
             * @description Null if nothing was written.
             * @default null
             */
            change: components["schemas"]["Change"] | null;
            /**
             * Archived
             * @description The entries that it moved to the archive.
             * @default []
             */
            archived: components["schemas"]["MovedEntry"][];
            /**
             * Message
             * @description When it takes effect, or why nothing was written.
             * @default null
             */
            message: string | null;
            /**
             * Undo
             * @default null
             */
            undo: string | null;
            /** @description The entry as it is now, under its new id, if it is stored. */
            entry: components["schemas"]["Entry"] | null;
            /** Stores */
            stores: components["schemas"]["StoreUsage"][];
            /**
             * Notes
             * @description The advice in words, with its commands.
             */
            readonly notes: string[];
        };
        /** Successor */
        Successor: {
            /**
             * Id
             * @description The entry that it became, through any number of rewordings.
             */
            id: string | null;
        };
        /** SuccessorArgs */
        SuccessorArgs: {
            /**
             * Entry
             * @description The id that the entry had.
             */
            entry: string;
        };
        /** SupportFile */
        SupportFile: {
            /** Path */
            path: string;
            /** Bytes */
            bytes: number;
        };
        /** SwitchApprovalArgs */
        SwitchApprovalArgs: {
            /**
             * Subsystem
             * @description Whose writes it is about.
             * @enum {string}
             */
            subsystem: "memory" | "skills";
            /**
             * On
             * @description Whether the agent's writes wait for a decision.
             */
            on: boolean;
        };
        /** SwitchedApproval */
        SwitchedApproval: {
            /** Memory */
            memory: boolean;
            /** Skills */
            skills: boolean;
            /**
             * Change
             * @description The change that it made, if any.
             */
            change: number | null;
        };
        /**
         * TakeBackArgs
         * @description For a step that history doesn't record. Its token holds what was there before.
         */
        TakeBackArgs: {
            /**
             * Token
             * @description The step's `undo_token`.
             */
            token: string;
        };
        /**
         * Throttle
         * @description A setting of Hermes' own that makes reviews rarer or cheaper.
         */
        Throttle: {
            /** Key */
            key: string;
            /** Value */
            value: string;
            /** Effect */
            effect: string;
        };
        /** Timeline */
        Timeline: {
            /** Items */
            items: components["schemas"]["Change"][];
            /** Total */
            total: number;
            /** Page */
            page: number;
            /** Limit */
            limit: number;
            /**
             * Days
             * @description Each day's changes by author. `since` and `until` don't narrow these.
             */
            days: {
                [key: string]: number;
            }[];
            /**
             * Chats
             * @description The last 30 in which the agent changed anything.
             */
            chats: components["schemas"]["ChangingChat"][];
        };
        /** TimelineArgs */
        TimelineArgs: {
            /**
             * Page
             * @description Which page to show, from 1.
             * @default null
             */
            page?: number | null;
            /**
             * Limit
             * @description Items on a page: 10 in chat, otherwise 50. A terminal shows all unless paged.
             * @default null
             */
            limit?: number | null;
            /**
             * Text
             * @description Only changes that added or removed all of these words.
             * @default null
             */
            text?: string | null;
            /**
             * time
             * @description Only changes after `2h`, `3 days ago`, `last week`, `today`, `9am`, `yesterday 18:30`, `monday`, or a date such as `2026-05-04`.
             * @default null
             */
            since?: string | null;
            /**
             * Chat
             * @description Only this chat's: its title, its id, or `last`.
             * @default null
             */
            chat?: string | null;
            /**
             * Actor
             * @description Only changes by `user`, `agent`, `review` or `outside`.
             * @default null
             */
            actor?: ("user" | "agent" | "review" | "outside") | null;
            /**
             * Subsystem
             * @description Only changes to one of `memory`, `skills`, `soul`, `cron`, `scripts`, `hooks`, `plugins`, `settings`, `archive`, `pins`.
             * @default null
             */
            subsystem?: ("memory" | "skills" | "soul" | "cron" | "scripts" | "hooks" | "plugins" | "settings" | "archive" | "pins") | null;
            /**
             * Net
             * @description Only what is different now, without the steps between.
             * @default false
             */
            net?: boolean;
            /**
             * text
             * @description Only what came from a page, file or tool with this in its name.
             * @default null
             */
            source?: string | null;
            /**
             * Midnights
             * @description When each day starts, in seconds since 1970.
             */
            midnights: number[];
            /**
             * Until
             * @description Only changes before this, in seconds since 1970.
             * @default null
             */
            until?: number | null;
        };
        /** TouchedThing */
        TouchedThing: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "skills" | "skill_pins" | "soul" | "cron" | "scripts" | "hooks" | "plugins" | "settings" | "pins" | "bindings" | "archive" | "proposals";
            /** Name */
            name: string;
            /**
             * Fate
             * @enum {string}
             */
            fate: "deleted" | "archived" | "created" | "unarchived" | "moved" | "edited" | "turned on" | "turned off" | "unset" | "set" | "changed" | "pinned" | "unpinned" | "bound" | "unbound" | "dismissed" | "silenced" | "unsilenced" | "restored";
            /**
             * Related
             * @description Of a script, the jobs that run it. Of a job, its scripts.
             * @default []
             */
            related: string[];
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
        /** UndoArgs */
        UndoArgs: {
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
             * Make Room
             * @description If it doesn't fit, move other entries to the archive, once you have seen which.
             * @default false
             */
            make_room?: boolean;
            /**
             * change
             * @description Their numbers. Without any, the newest change that is still in effect.
             * @default []
             */
            changes?: string[];
            /**
             * TEXT|PATH
             * @description Only this entry (by a piece of its text), skill, file or job. May be given again.
             * @default []
             */
            only?: string | string[];
        };
        /** Undone */
        Undone: {
            /**
             * Advice
             * @description One for each thing that is not back as it was.
             * @default []
             */
            advice: components["schemas"]["Advice"][];
            /**
             * @description Null if nothing was written.
             * @default null
             */
            change: components["schemas"]["Change"] | null;
            /**
             * Archived
             * @description The entries that it moved to the archive.
             * @default []
             */
            archived: components["schemas"]["MovedEntry"][];
            /**
             * Message
             * @description When it takes effect, or why nothing was written.
             * @default null
             */
            message: string | null;
            /**
             * Undo
             * @default null
             */
            undo: string | null;
            /**
             * Undone
             * @description The changes that it takes back, whole or in part.
             */
            undone: components["schemas"]["Change"][];
            /**
             * @description With `confirm`: what it would do.
             * @default null
             */
            preview: components["schemas"]["Effect"] | null;
            /**
             * Confirm
             * @description Set, with nothing changed, if a bare undo would delete what came from outside.
             * @default null
             */
            confirm: string | null;
            /**
             * Notes
             * @description The advice in words, with its commands.
             */
            readonly notes: string[];
        };
        /** Verification */
        Verification: {
            /** Items */
            items: components["schemas"]["Proposal"][];
            /** Total */
            total: number;
            counts: components["schemas"]["StateCounts"];
        };
        /** VerifyArgs */
        VerifyArgs: {
            /**
             * Ref
             * @description A proposal's id, `oldest`, `newest` or `all`.
             * @default all
             */
            ref?: string;
        };
        /** WatchAlert */
        WatchAlert: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "reply_guard_recovered" | "review_overlap";
            /** Label */
            label: string;
            /** Text */
            text: string;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Until
             * Format: date-time
             */
            until: string;
            /** Chat */
            chat: string | null;
        };
        /** WatchStatus */
        WatchStatus: {
            /**
             * Now
             * Format: date-time
             * @description The server's clock, which every other time here follows.
             */
            now: string;
            review: components["schemas"]["Activity"];
            compaction: components["schemas"]["Activity"];
            micro_compaction: components["schemas"]["MicroCompaction"] | null;
            /** @description For the chat asked about, or else the one that spoke last. */
            nudges: components["schemas"]["Nudges"] | null;
            /** Alerts */
            alerts: components["schemas"]["WatchAlert"][];
            /**
             * @description Null if there were none.
             * @default null
             */
            questions: components["schemas"]["QuestionTotals"] | null;
        };
        /** WatchStatusArgs */
        WatchStatusArgs: {
            /**
             * Chat
             * @description The chat whose nudges to show, by title or id. By default this one, or the latest.
             * @default null
             */
            chat?: string | null;
        };
        /**
         * WriteApproval
         * @description Whether Hermes stages each subsystem's writes.
         */
        WriteApproval: {
            /** Memory */
            memory: boolean;
            /** Skills */
            skills: boolean;
        };
        /** Finding */
        workbench__checkup__models__Finding: {
            subject: components["schemas"]["FindingSubject"];
            /**
             * Text
             * @description The entry or the line, with its secrets masked.
             */
            text: string;
            /**
             * At Fault
             * @description The parts of `text` that are wrong, where they are known.
             */
            at_fault: string[];
            /**
             * Saved At
             * @description When it was saved, or else first seen.
             */
            saved_at: string | null;
            /** Id */
            id: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "secret" | "blocked" | "damaged" | "gone" | "changed" | "expired" | "copied" | "contradiction" | "duplicate" | "passing";
            /**
             * Evidence
             * @description A sentence. Foreign text in it is in code spans.
             */
            evidence: string;
            /**
             * Other
             * @description The second text of a pair.
             */
            other: string | null;
            other_subject: components["schemas"]["FindingSubject"] | null;
            /** Other Saved At */
            other_saved_at: string | null;
            /**
             * Source
             * @description For `copied`, the source's name, as `--source` takes it.
             * @default null
             */
            source: string | null;
            /**
             * Also
             * @description The other texts that have the same cause.
             */
            also: components["schemas"]["Occurrence"][];
            /**
             * Found By
             * @enum {string}
             */
            found_by: "code" | "model";
            /**
             * Found At
             * Format: date-time
             */
            found_at: string;
            /**
             * Fix
             * @description What `check fix` would do; null where no safe fix is known.
             */
            fix: string | null;
            /** Steps */
            steps: components["schemas"]["Step"][];
        };
        /** ArchiveArgs */
        workbench__memory__archive__models__ArchiveArgs: {
            /**
             * entry
             * @description Ids, or a piece of each entry's text.
             */
            entries: string[];
        };
        /** ArchiveArgs */
        workbench__skills__moving__ArchiveArgs: {
            /**
             * name
             * @description The skills' names.
             */
            names: string[];
        };
        /** Finding */
        workbench__skills__tidy__Finding: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "duplicate" | "same_name" | "unused" | "broken_link";
            /**
             * Skills
             * @description Their names; of two, the one to keep comes first.
             */
            skills: string[];
            /**
             * Paths
             * @description Their folders, in the same order.
             */
            paths: string[];
            /**
             * Reason
             * @description The evidence. Names and paths in it are in code spans.
             */
            reason: string;
            /**
             * Keep
             * @description Of a near copy and its original, the one to keep.
             */
            keep: string | null;
            /**
             * Archive
             * @description The skill to archive, where `skills archive` will take it.
             */
            archive: string | null;
            /**
             * Prompt Tokens
             * @description What acting on it saves on every request.
             */
            prompt_tokens: number;
            /** Steps */
            steps: components["schemas"]["Step"][];
            /**
             * Command
             * @description The first step, as it is typed.
             */
            readonly command: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Activity = components['schemas']['Activity'];
export type AddEntryArgs = components['schemas']['AddEntryArgs'];
export type AddNoteArgs = components['schemas']['AddNoteArgs'];
export type AddedNote = components['schemas']['AddedNote'];
export type Advice = components['schemas']['Advice'];
export type AppliedPreview = components['schemas']['AppliedPreview'];
export type ApplyPreviewArgs = components['schemas']['ApplyPreviewArgs'];
export type ApproveArgs = components['schemas']['ApproveArgs'];
export type ArchivedFact = components['schemas']['ArchivedFact'];
export type ArchivedFacts = components['schemas']['ArchivedFacts'];
export type Args = components['schemas']['Args'];
export type Attention = components['schemas']['Attention'];
export type BindArgs = components['schemas']['BindArgs'];
export type Binding = components['schemas']['Binding'];
export type BindingChange = components['schemas']['BindingChange'];
export type Change = components['schemas']['Change'];
export type ChangeDiff = components['schemas']['ChangeDiff'];
export type ChangeInParts = components['schemas']['ChangeInParts'];
export type ChangeSettingArgs = components['schemas']['ChangeSettingArgs'];
export type ChangeSource = components['schemas']['ChangeSource'];
export type ChangedNote = components['schemas']['ChangedNote'];
export type ChangingChat = components['schemas']['ChangingChat'];
export type Check = components['schemas']['Check'];
export type CheckArgs = components['schemas']['CheckArgs'];
export type CheckNotesArgs = components['schemas']['CheckNotesArgs'];
export type Checkup = components['schemas']['Checkup'];
export type Cleared = components['schemas']['Cleared'];
export type CommandHelp = components['schemas']['CommandHelp'];
export type CompactArgs = components['schemas']['CompactArgs'];
export type CompareArgs = components['schemas']['CompareArgs'];
export type Comparison = components['schemas']['Comparison'];
export type ConfirmBindingArgs = components['schemas']['ConfirmBindingArgs'];
export type ConfirmNoteArgs = components['schemas']['ConfirmNoteArgs'];
export type Confirmation = components['schemas']['Confirmation'];
export type ConfirmedAll = components['schemas']['ConfirmedAll'];
export type ConfirmedNote = components['schemas']['ConfirmedNote'];
export type Coverage = components['schemas']['Coverage'];
export type DaySpending = components['schemas']['DaySpending'];
export type DecideArgs = components['schemas']['DecideArgs'];
export type Decision = components['schemas']['Decision'];
export type Decisions = components['schemas']['Decisions'];
export type Deep = components['schemas']['Deep'];
export type DeepCheckArgs = components['schemas']['DeepCheckArgs'];
export type DeletedDraft = components['schemas']['DeletedDraft'];
export type Destination = components['schemas']['Destination'];
export type Diagnosis = components['schemas']['Diagnosis'];
export type Digest = components['schemas']['Digest'];
export type DigestArgs = components['schemas']['DigestArgs'];
export type DiscardedPreview = components['schemas']['DiscardedPreview'];
export type DismissedFact = components['schemas']['DismissedFact'];
export type Draft = components['schemas']['Draft'];
export type DraftArgs = components['schemas']['DraftArgs'];
export type DraftChange = components['schemas']['DraftChange'];
export type DraftChat = components['schemas']['DraftChat'];
export type DraftChatList = components['schemas']['DraftChatList'];
export type DraftCleanup = components['schemas']['DraftCleanup'];
export type DraftClearArgs = components['schemas']['DraftClearArgs'];
export type DraftClearing = components['schemas']['DraftClearing'];
export type DraftContent = components['schemas']['DraftContent'];
export type DraftCopy = components['schemas']['DraftCopy'];
export type DraftCopyArgs = components['schemas']['DraftCopyArgs'];
export type DraftDiff = components['schemas']['DraftDiff'];
export type DraftDiffArgs = components['schemas']['DraftDiffArgs'];
export type DraftHistory = components['schemas']['DraftHistory'];
export type DraftImport = components['schemas']['DraftImport'];
export type DraftList = components['schemas']['DraftList'];
export type DraftListArgs = components['schemas']['DraftListArgs'];
export type DraftOpening = components['schemas']['DraftOpening'];
export type DraftPatchArgs = components['schemas']['DraftPatchArgs'];
export type DraftPromoteArgs = components['schemas']['DraftPromoteArgs'];
export type DraftPromotion = components['schemas']['DraftPromotion'];
export type DraftReadArgs = components['schemas']['DraftReadArgs'];
export type DraftRecoverArgs = components['schemas']['DraftRecoverArgs'];
export type DraftRecovery = components['schemas']['DraftRecovery'];
export type DraftRemoval = components['schemas']['DraftRemoval'];
export type DraftRestoreArgs = components['schemas']['DraftRestoreArgs'];
export type DraftVersion = components['schemas']['DraftVersion'];
export type DraftWriteArgs = components['schemas']['DraftWriteArgs'];
export type EditEntryArgs = components['schemas']['EditEntryArgs'];
export type EditNoteArgs = components['schemas']['EditNoteArgs'];
export type Effect = components['schemas']['Effect'];
export type EntriesArgs = components['schemas']['EntriesArgs'];
export type Entry = components['schemas']['Entry'];
export type EntryArgs = components['schemas']['EntryArgs'];
export type EntryList = components['schemas']['EntryList'];
export type EntryStory = components['schemas']['EntryStory'];
export type ErrorBody = components['schemas']['ErrorBody'];
export type Example = components['schemas']['Example'];
export type ExportArgs = components['schemas']['ExportArgs'];
export type FactArgs = components['schemas']['FactArgs'];
export type Failure = components['schemas']['Failure'];
export type FeatureLine = components['schemas']['FeatureLine'];
export type FindProposalsArgs = components['schemas']['FindProposalsArgs'];
export type FindingSubject = components['schemas']['FindingSubject'];
export type Findings = components['schemas']['Findings'];
export type FixArgs = components['schemas']['FixArgs'];
export type Fixed = components['schemas']['Fixed'];
export type ForgetArgs = components['schemas']['ForgetArgs'];
export type Forgetting = components['schemas']['Forgetting'];
export type ForgottenNote = components['schemas']['ForgottenNote'];
export type GuardedDraftArgs = components['schemas']['GuardedDraftArgs'];
export type Help = components['schemas']['Help'];
export type HelpArgs = components['schemas']['HelpArgs'];
export type History = components['schemas']['History'];
export type HistoryArgs = components['schemas']['HistoryArgs'];
export type Hit = components['schemas']['Hit'];
export type Hits = components['schemas']['Hits'];
export type ImportArgs = components['schemas']['ImportArgs'];
export type ImportedDraft = components['schemas']['ImportedDraft'];
export type ImportedEntry = components['schemas']['ImportedEntry'];
export type InboxStats = components['schemas']['InboxStats'];
export type KeepArgs = components['schemas']['KeepArgs'];
export type Kept = components['schemas']['Kept'];
export type KeptEntry = components['schemas']['KeptEntry'];
export type KeptText = components['schemas']['KeptText'];
export type KeptTextArgs = components['schemas']['KeptTextArgs'];
export type ListNotesArgs = components['schemas']['ListNotesArgs'];
export type ListProposalsArgs = components['schemas']['ListProposalsArgs'];
export type LiteralReport = components['schemas']['LiteralReport'];
export type MarkdownArgs = components['schemas']['MarkdownArgs'];
export type Match = components['schemas']['Match'];
export type MemoryExport = components['schemas']['MemoryExport'];
export type MemoryImport = components['schemas']['MemoryImport'];
export type Merge = components['schemas']['Merge'];
export type MergeLoss = components['schemas']['MergeLoss'];
export type MicroCompaction = components['schemas']['MicroCompaction'];
export type MissingPin = components['schemas']['MissingPin'];
export type MoveEntryArgs = components['schemas']['MoveEntryArgs'];
export type MovedEntry = components['schemas']['MovedEntry'];
export type Net = components['schemas']['Net'];
export type News = components['schemas']['News'];
export type Note = components['schemas']['Note'];
export type NoteArgs = components['schemas']['NoteArgs'];
export type NoteList = components['schemas']['NoteList'];
export type NoteWorkspace = components['schemas']['NoteWorkspace'];
export type NoteWorkspaceList = components['schemas']['NoteWorkspaceList'];
export type Nudge = components['schemas']['Nudge'];
export type Nudges = components['schemas']['Nudges'];
export type Occurrence = components['schemas']['Occurrence'];
export type Original = components['schemas']['Original'];
export type Overview = components['schemas']['Overview'];
export type PageArgs = components['schemas']['PageArgs'];
export type PinOutcome = components['schemas']['PinOutcome'];
export type Pointer = components['schemas']['Pointer'];
export type Preview = components['schemas']['Preview'];
export type PreviewArgs = components['schemas']['PreviewArgs'];
export type PreviewList = components['schemas']['PreviewList'];
export type PreviewSize = components['schemas']['PreviewSize'];
export type PreviewsArgs = components['schemas']['PreviewsArgs'];
export type ProfileList = components['schemas']['ProfileList'];
export type ProfileOverview = components['schemas']['ProfileOverview'];
export type Proposal = components['schemas']['Proposal'];
export type ProposalArgs = components['schemas']['ProposalArgs'];
export type ProposalDetail = components['schemas']['ProposalDetail'];
export type ProposalDiff = components['schemas']['ProposalDiff'];
export type ProposalFile = components['schemas']['ProposalFile'];
export type ProposalPage = components['schemas']['ProposalPage'];
export type ProposalSource = components['schemas']['ProposalSource'];
export type ProposalStep = components['schemas']['ProposalStep'];
export type ProposedEdit = components['schemas']['ProposedEdit'];
export type Pulse = components['schemas']['Pulse'];
export type Purge = components['schemas']['Purge'];
export type PurgeArgs = components['schemas']['PurgeArgs'];
export type QuestionTotals = components['schemas']['QuestionTotals'];
export type RecallArgs = components['schemas']['RecallArgs'];
export type Receipt = components['schemas']['Receipt'];
export type RecoverArgs = components['schemas']['RecoverArgs'];
export type RefusedSave = components['schemas']['RefusedSave'];
export type RefusedSaves = components['schemas']['RefusedSaves'];
export type RenderedDraft = components['schemas']['RenderedDraft'];
export type Reopened = components['schemas']['Reopened'];
export type RequestPart = components['schemas']['RequestPart'];
export type RequestParts = components['schemas']['RequestParts'];
export type RestoreArgs = components['schemas']['RestoreArgs'];
export type RestoreProposalArgs = components['schemas']['RestoreProposalArgs'];
export type RestoredProposal = components['schemas']['RestoredProposal'];
export type ReviewTotals = components['schemas']['ReviewTotals'];
export type RevisePreviewArgs = components['schemas']['RevisePreviewArgs'];
export type Rewind = components['schemas']['Rewind'];
export type RewindArgs = components['schemas']['RewindArgs'];
export type Run = components['schemas']['Run'];
export type RunArgs = components['schemas']['RunArgs'];
export type RunHistory = components['schemas']['RunHistory'];
export type RunHistoryArgs = components['schemas']['RunHistoryArgs'];
export type RunProposal = components['schemas']['RunProposal'];
export type RunToolCall = components['schemas']['RunToolCall'];
export type RunUndo = components['schemas']['RunUndo'];
export type Saving = components['schemas']['Saving'];
export type SearchArgs = components['schemas']['SearchArgs'];
export type SeenArgs = components['schemas']['SeenArgs'];
export type Setting = components['schemas']['Setting'];
export type SettingList = components['schemas']['SettingList'];
export type SettingsArgs = components['schemas']['SettingsArgs'];
export type ShowArgs = components['schemas']['ShowArgs'];
export type ShowPreviewArgs = components['schemas']['ShowPreviewArgs'];
export type SilenceOutcome = components['schemas']['SilenceOutcome'];
export type Skill = components['schemas']['Skill'];
export type SkillArgs = components['schemas']['SkillArgs'];
export type SkillDetail = components['schemas']['SkillDetail'];
export type SkillHistory = components['schemas']['SkillHistory'];
export type SkillHistoryArgs = components['schemas']['SkillHistoryArgs'];
export type SkillLine = components['schemas']['SkillLine'];
export type SkillList = components['schemas']['SkillList'];
export type SkillListArgs = components['schemas']['SkillListArgs'];
export type SkillOutcome = components['schemas']['SkillOutcome'];
export type SkillPin = components['schemas']['SkillPin'];
export type SkillVersion = components['schemas']['SkillVersion'];
export type SourceState = components['schemas']['SourceState'];
export type SourcedEntry = components['schemas']['SourcedEntry'];
export type Spending = components['schemas']['Spending'];
export type SpendingArgs = components['schemas']['SpendingArgs'];
export type StartedPreview = components['schemas']['StartedPreview'];
export type StateCounts = components['schemas']['StateCounts'];
export type Step = components['schemas']['Step'];
export type StoreUsage = components['schemas']['StoreUsage'];
export type StoredOutcome = components['schemas']['StoredOutcome'];
export type Successor = components['schemas']['Successor'];
export type SuccessorArgs = components['schemas']['SuccessorArgs'];
export type SupportFile = components['schemas']['SupportFile'];
export type SwitchApprovalArgs = components['schemas']['SwitchApprovalArgs'];
export type SwitchedApproval = components['schemas']['SwitchedApproval'];
export type TakeBackArgs = components['schemas']['TakeBackArgs'];
export type Throttle = components['schemas']['Throttle'];
export type Timeline = components['schemas']['Timeline'];
export type TimelineArgs = components['schemas']['TimelineArgs'];
export type TouchedThing = components['schemas']['TouchedThing'];
export type Trace = components['schemas']['Trace'];
export type UndoArgs = components['schemas']['UndoArgs'];
export type Undone = components['schemas']['Undone'];
export type Verification = components['schemas']['Verification'];
export type VerifyArgs = components['schemas']['VerifyArgs'];
export type WatchAlert = components['schemas']['WatchAlert'];
export type WatchStatus = components['schemas']['WatchStatus'];
export type WatchStatusArgs = components['schemas']['WatchStatusArgs'];
export type WriteApproval = components['schemas']['WriteApproval'];
export type WorkbenchCheckupModelsFinding = components['schemas']['workbench__checkup__models__Finding'];
export type WorkbenchMemoryArchiveModelsArchiveArgs = components['schemas']['workbench__memory__archive__models__ArchiveArgs'];
export type WorkbenchSkillsMovingArchiveArgs = components['schemas']['workbench__skills__moving__ArchiveArgs'];
export type WorkbenchSkillsTidyFinding = components['schemas']['workbench__skills__tidy__Finding'];
export type $defs = Record<string, never>;
export interface operations {
    get_help: {
        parameters: {
            query?: {
                topic?: string[];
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
    post_seen: {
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
                "application/json": components["schemas"]["SeenArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Cleared"];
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
    post_unseen: {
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
                "application/json": components["schemas"]["TakeBackArgs"];
            };
        };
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
    get_search: {
        parameters: {
            query: {
                text: string;
                type?: ("entry" | "fact" | "soul" | "job" | "proposal" | "note" | "draft" | "skill" | "script" | "setting" | "change") | null;
                page?: number | null;
                limit?: number | null;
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
                    "application/json": components["schemas"]["Hits"];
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
    get_kept: {
        parameters: {
            query: {
                place: string;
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
                    "application/json": components["schemas"]["KeptText"];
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
    get_profiles: {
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
                    "application/json": components["schemas"]["ProfileList"];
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
    get_others: {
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
                    "application/json": components["schemas"]["ProfileList"];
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
    get_approval: {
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
                    "application/json": components["schemas"]["WriteApproval"];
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
    post_approval: {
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
                "application/json": components["schemas"]["SwitchApprovalArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SwitchedApproval"];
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
    get_request: {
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
                    "application/json": components["schemas"]["RequestParts"];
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
    post_forget: {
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
                "application/json": components["schemas"]["ForgetArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Forgetting"];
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
    post_purge: {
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
    get_history: {
        parameters: {
            query?: {
                page?: number | null;
                limit?: number | null;
                text?: string | null;
                since?: string | null;
                chat?: string | null;
                actor?: ("user" | "agent" | "review" | "outside") | null;
                subsystem?: ("memory" | "skills" | "soul" | "cron" | "scripts" | "hooks" | "plugins" | "settings" | "archive" | "pins") | null;
                net?: boolean;
                source?: string | null;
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
                    "application/json": components["schemas"]["History"];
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
    get_show: {
        parameters: {
            query: {
                change: string;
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
                    "application/json": components["schemas"]["Change"];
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
    post_undo: {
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
                "application/json": components["schemas"]["UndoArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Undone"];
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
    post_rewind: {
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
                "application/json": components["schemas"]["RewindArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rewind"];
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
    get_timeline: {
        parameters: {
            query: {
                page?: number | null;
                limit?: number | null;
                text?: string | null;
                since?: string | null;
                chat?: string | null;
                actor?: ("user" | "agent" | "review" | "outside") | null;
                subsystem?: ("memory" | "skills" | "soul" | "cron" | "scripts" | "hooks" | "plugins" | "settings" | "archive" | "pins") | null;
                net?: boolean;
                source?: string | null;
                midnights: number[];
                until?: number | null;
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
                    "application/json": components["schemas"]["Timeline"];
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
    get_parts: {
        parameters: {
            query: {
                change: string;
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
                    "application/json": components["schemas"]["ChangeInParts"];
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
    get_check: {
        parameters: {
            query?: {
                page?: number | null;
                limit?: number | null;
                kind?: ("secret" | "blocked" | "damaged" | "gone" | "changed" | "expired" | "copied" | "contradiction" | "duplicate" | "passing") | null;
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
                    "application/json": components["schemas"]["Checkup"];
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
    post_check: {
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
                "application/json": components["schemas"]["DeepCheckArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Checkup"];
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
    post_check_fix: {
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
                "application/json": components["schemas"]["FixArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Fixed"];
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
    post_check_keep: {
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
                "application/json": components["schemas"]["KeepArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Kept"];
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
    post_check_reopen: {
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
                "application/json": components["schemas"]["KeepArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Reopened"];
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
    post_check_cancel: {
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
                "application/json": components["schemas"]["Args"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Deep"];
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
    get_memory_list: {
        parameters: {
            query?: {
                page?: number | null;
                limit?: number | null;
                state?: ("ready" | "conflict" | "obsolete" | "over_limit" | "blocked" | "invalid") | null;
                subsystem?: ("memory" | "skills") | null;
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
                    "application/json": components["schemas"]["ProposalPage"];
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
    get_memory_find: {
        parameters: {
            query: {
                page?: number | null;
                limit?: number | null;
                state?: ("ready" | "conflict" | "obsolete" | "over_limit" | "blocked" | "invalid") | null;
                subsystem?: ("memory" | "skills") | null;
                text: string;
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
                    "application/json": components["schemas"]["ProposalPage"];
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
    get_memory_stats: {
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
                    "application/json": components["schemas"]["InboxStats"];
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
    get_memory_verify: {
        parameters: {
            query?: {
                ref?: string;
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
                    "application/json": components["schemas"]["Verification"];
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
    get_memory_show: {
        parameters: {
            query: {
                ref: string;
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
                    "application/json": components["schemas"]["ProposalDetail"];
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
    get_memory_diff: {
        parameters: {
            query: {
                ref: string;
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
                    "application/json": components["schemas"]["ProposalDiff"];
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
    get_memory_raw: {
        parameters: {
            query: {
                ref: string;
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
                    "application/json": components["schemas"]["ProposalSource"];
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
    get_memory_path: {
        parameters: {
            query: {
                ref: string;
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
                    "application/json": components["schemas"]["ProposalFile"];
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
    post_memory_approve: {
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
                "application/json": components["schemas"]["ApproveArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Decisions"];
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
    post_memory_reject: {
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
                "application/json": components["schemas"]["DecideArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Decisions"];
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
    post_memory_restore: {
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
                "application/json": components["schemas"]["RestoreProposalArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RestoredProposal"];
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
    get_memory_entries: {
        parameters: {
            query?: {
                target?: ("memory" | "user") | null;
                search?: string | null;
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
                    "application/json": components["schemas"]["EntryList"];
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
    get_memory_successor: {
        parameters: {
            query: {
                entry: string;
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
                    "application/json": components["schemas"]["Successor"];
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
    post_memory_add: {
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
                "application/json": components["schemas"]["AddEntryArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredOutcome"];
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
    post_memory_edit: {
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
                "application/json": components["schemas"]["EditEntryArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredOutcome"];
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
    post_memory_remove: {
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
                "application/json": components["schemas"]["EntryArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredOutcome"];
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
    post_memory_move: {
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
                "application/json": components["schemas"]["MoveEntryArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredOutcome"];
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
    post_memory_pin: {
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
                "application/json": components["schemas"]["EntryArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PinOutcome"];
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
    post_memory_unpin: {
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
                "application/json": components["schemas"]["EntryArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PinOutcome"];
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
    get_memory_recall: {
        parameters: {
            query?: {
                text?: string | null;
                page?: number | null;
                limit?: number | null;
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
                    "application/json": components["schemas"]["ArchivedFacts"];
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
    post_memory_archive: {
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
                "application/json": components["schemas"]["workbench__memory__archive__models__ArchiveArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredOutcome"];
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
    get_memory_refused: {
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
                    "application/json": components["schemas"]["RefusedSaves"];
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
    post_memory_recover: {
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
                "application/json": components["schemas"]["RecoverArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StoredOutcome"];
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
    post_memory_dismiss: {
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
                "application/json": components["schemas"]["FactArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DismissedFact"];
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
    post_memory_silence: {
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
                "application/json": components["schemas"]["FactArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SilenceOutcome"];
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
    post_memory_unsilence: {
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
                "application/json": components["schemas"]["FactArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SilenceOutcome"];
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
    get_memory_why: {
        parameters: {
            query: {
                entry: string;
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
                    "application/json": components["schemas"]["EntryStory"];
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
    post_memory_bind: {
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
                "application/json": components["schemas"]["BindArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BindingChange"];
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
    post_memory_confirm: {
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
                "application/json": components["schemas"]["ConfirmBindingArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BindingChange"];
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
    post_memory_unbind: {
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
                "application/json": components["schemas"]["EntryArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BindingChange"];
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
    post_memory_compact: {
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
                "application/json": components["schemas"]["CompactArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StartedPreview"];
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
    get_memory_preview: {
        parameters: {
            query: {
                preview: string;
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
                    "application/json": components["schemas"]["Preview"];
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
    get_memory_previews: {
        parameters: {
            query?: {
                target?: ("memory" | "user") | null;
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
                    "application/json": components["schemas"]["PreviewList"];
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
    post_memory_revise: {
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
                "application/json": components["schemas"]["RevisePreviewArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Preview"];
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
    post_memory_apply: {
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
                "application/json": components["schemas"]["ApplyPreviewArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppliedPreview"];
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
    post_memory_discard: {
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
                "application/json": components["schemas"]["PreviewArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DiscardedPreview"];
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
    post_memory_export: {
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
                "application/json": components["schemas"]["ExportArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemoryExport"];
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
    post_memory_import: {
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
                "application/json": components["schemas"]["ImportArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MemoryImport"];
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
    get_skills_list: {
        parameters: {
            query?: {
                page?: number | null;
                limit?: number | null;
                archived?: boolean;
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
                    "application/json": components["schemas"]["SkillList"];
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
    get_skills_show: {
        parameters: {
            query: {
                name: string;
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
                    "application/json": components["schemas"]["SkillDetail"];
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
    get_skills_history: {
        parameters: {
            query: {
                name: string;
                page?: number | null;
                limit?: number | null;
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
                    "application/json": components["schemas"]["SkillHistory"];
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
    post_skills_restore: {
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
                "application/json": components["schemas"]["RestoreArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillOutcome"];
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
    post_skills_archive: {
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
                "application/json": components["schemas"]["workbench__skills__moving__ArchiveArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillOutcome"];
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
    post_skills_pin: {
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
                "application/json": components["schemas"]["SkillArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillPin"];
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
    post_skills_unpin: {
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
                "application/json": components["schemas"]["SkillArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillPin"];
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
    get_skills_tidy: {
        parameters: {
            query?: {
                page?: number | null;
                limit?: number | null;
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
                    "application/json": components["schemas"]["Findings"];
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
    get_skills_compare: {
        parameters: {
            query: {
                name: string;
                old: number;
                new: number;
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
                    "application/json": components["schemas"]["Comparison"];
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
    post_scratch_write: {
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
                "application/json": components["schemas"]["DraftWriteArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DraftChange"];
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
    post_scratch_patch: {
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
                "application/json": components["schemas"]["DraftPatchArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DraftChange"];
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
    get_scratch_read: {
        parameters: {
            query: {
                chat?: string | null;
                name: string;
                version?: number | null;
                offset?: number;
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
                    "application/json": components["schemas"]["DraftContent"];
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
    get_scratch_list: {
        parameters: {
            query?: {
                chat?: string | null;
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
                    "application/json": components["schemas"]["DraftList"];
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
    get_scratch_open: {
        parameters: {
            query: {
                chat?: string | null;
                name: string;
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
                    "application/json": components["schemas"]["DraftOpening"];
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
    post_scratch_delete: {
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
                "application/json": components["schemas"]["GuardedDraftArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DraftChange"];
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
    post_scratch_promote: {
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
                "application/json": components["schemas"]["DraftPromoteArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DraftPromotion"];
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
    get_scratch_history: {
        parameters: {
            query: {
                chat?: string | null;
                name: string;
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
                    "application/json": components["schemas"]["DraftHistory"];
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
    get_scratch_diff: {
        parameters: {
            query: {
                chat?: string | null;
                name: string;
                version?: number | null;
                to?: number | null;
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
                    "application/json": components["schemas"]["DraftDiff"];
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
    post_scratch_restore: {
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
                "application/json": components["schemas"]["DraftRestoreArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DraftChange"];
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
    post_scratch_copy: {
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
                "application/json": components["schemas"]["DraftCopyArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DraftCopy"];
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
    post_scratch_clear: {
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
                "application/json": components["schemas"]["DraftClearArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DraftClearing"];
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
    post_scratch_cleanup: {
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
                "application/json": components["schemas"]["Args"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DraftCleanup"];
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
    post_scratch_recover: {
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
                "application/json": components["schemas"]["DraftRecoverArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DraftRecovery"];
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
    post_scratch_import: {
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
                "application/json": components["schemas"]["Args"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DraftImport"];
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
    get_scratch_chats: {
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
                    "application/json": components["schemas"]["DraftChatList"];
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
    get_scratch_destination: {
        parameters: {
            query: {
                chat?: string | null;
                name: string;
                path: string;
                overwrite?: boolean;
                version?: number | null;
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
                    "application/json": components["schemas"]["Destination"];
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
    post_scratch_markdown: {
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
                "application/json": components["schemas"]["MarkdownArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RenderedDraft"];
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
    post_fresh_edit: {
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
                "application/json": components["schemas"]["EditNoteArgs"];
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
                    "application/json": components["schemas"]["Confirmation"];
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
    post_fresh_unconfirm: {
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
                "application/json": components["schemas"]["TakeBackArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Note"];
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
                "application/json": components["schemas"]["NoteArgs"];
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
    post_fresh_restore: {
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
                "application/json": components["schemas"]["NoteArgs"];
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
    get_watch_status: {
        parameters: {
            query?: {
                chat?: string | null;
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
                    "application/json": components["schemas"]["WatchStatus"];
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
    get_watch_history: {
        parameters: {
            query?: {
                page?: number | null;
                limit?: number | null;
                kind?: ("review" | "compaction") | null;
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
                    "application/json": components["schemas"]["RunHistory"];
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
    get_watch_show: {
        parameters: {
            query: {
                run: string;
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
                    "application/json": components["schemas"]["Receipt"];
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
    post_watch_undo: {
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
                "application/json": components["schemas"]["RunArgs"];
            };
        };
        responses: {
            /** @description The result. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunUndo"];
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
    get_watch_spending: {
        parameters: {
            query: {
                midnights: number[];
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
                    "application/json": components["schemas"]["Spending"];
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
