/* Written by `npm run build`. The sources are in desktop/src. */
"use strict";
(() => {
  var __create = Object.create;
  var __defProp = Object.defineProperty;
  var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
  var __getOwnPropNames = Object.getOwnPropertyNames;
  var __getProtoOf = Object.getPrototypeOf;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __commonJS = (cb, mod) => function __require() {
    try {
      return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
    } catch (e) {
      throw mod = 0, e;
    }
  };
  var __copyProps = (to, from, except, desc) => {
    if (from && typeof from === "object" || typeof from === "function") {
      for (let key of __getOwnPropNames(from))
        if (!__hasOwnProp.call(to, key) && key !== except)
          __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
    }
    return to;
  };
  var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
    // If the importer is in node compatibility mode or this is not an ESM
    // file that has been converted to a CommonJS file using a Babel-
    // compatible transform (i.e. "__esModule" has not been set), then set
    // "default" to the CommonJS "module.exports" for node compatibility.
    isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
    mod
  ));

  // dev/front/dashboard-react.cjs
  var require_dashboard_react = __commonJS({
    "dev/front/dashboard-react.cjs"(exports, module) {
      "use strict";
      var { React: React6 } = window.__HERMES_PLUGIN_SDK__;
      var keyed = (props, key) => key === void 0 ? props : { ...props, key };
      module.exports = {
        ...React6,
        jsx: (type, props, key) => React6.createElement(type, keyed(props, key)),
        jsxs: (type, { children, ...props }, key) => React6.createElement(type, keyed(props, key), ...children)
      };
    }
  });

  // node_modules/@tanstack/react-query/build/modern/IsRestoringProvider.js
  var React = __toESM(require_dashboard_react(), 1);
  var IsRestoringContext = React.createContext(false);
  var useIsRestoring = () => React.useContext(IsRestoringContext);
  var IsRestoringProvider = IsRestoringContext.Provider;

  // node_modules/@tanstack/react-query/build/modern/QueryClientProvider.js
  var React2 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime = __toESM(require_dashboard_react(), 1);
  var QueryClientContext = React2.createContext(void 0);
  var useQueryClient = (queryClient) => {
    const client2 = React2.useContext(QueryClientContext);
    if (queryClient) return queryClient;
    if (!client2) throw new Error("No QueryClient set, use QueryClientProvider to set one");
    return client2;
  };
  var QueryClientProvider = ({ client: client2, children }) => {
    React2.useEffect(() => {
      client2.mount();
      return () => {
        client2.unmount();
      };
    }, [client2]);
    return /* @__PURE__ */ (0, import_jsx_runtime.jsx)(QueryClientContext.Provider, {
      value: client2,
      children
    });
  };

  // node_modules/@tanstack/react-query/build/modern/QueryErrorResetBoundary.js
  var React3 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime2 = __toESM(require_dashboard_react(), 1);
  function createValue() {
    let isReset = false;
    return {
      /**
      * Clears the reset state, so queries know not to try again until the boundary is reset again.
      */
      clearReset: () => {
        isReset = false;
      },
      /**
      * Resets any query errors within the boundary, so queries know they can try again.
      */
      reset: () => {
        isReset = true;
      },
      /**
      * Returns whether the boundary has been reset and not yet cleared.
      * @returns `true` if the boundary has been reset and not yet cleared.
      */
      isReset: () => {
        return isReset;
      }
    };
  }
  var QueryErrorResetBoundaryContext = React3.createContext(createValue());
  var useQueryErrorResetBoundary = () => React3.useContext(QueryErrorResetBoundaryContext);

  // node_modules/@tanstack/query-core/build/modern/subscribable.js
  var Subscribable = class {
    constructor() {
      this.listeners = /* @__PURE__ */ new Set();
      this.subscribe = this.subscribe.bind(this);
    }
    /**
    * Registers a listener to be called on every update this object notifies about. Returns a function
    * that removes the listener again — call it to stop listening. The base class never drops a listener
    * on its own, though some subclasses clear all of theirs in `destroy()`.
    * @param listener - Called on each update, with whatever the subclass passes to its subscribers.
    * @returns A function that removes the listener.
    * @example
    * ```ts
    * const unsubscribe = subscribable.subscribe(() => {
    *   // react to the update
    * })
    *
    * unsubscribe()
    * ```
    */
    subscribe(listener) {
      this.listeners.add(listener);
      this.onSubscribe();
      return () => {
        this.listeners.delete(listener);
        this.onUnsubscribe();
      };
    }
    /**
    * Returns `true` while at least one listener is registered, `false` once they have all unsubscribed.
    * @returns `true` if at least one listener is registered.
    */
    hasListeners() {
      return this.listeners.size > 0;
    }
    /**
    * Called after a listener is added. Does nothing here; subclasses override it, e.g. to start
    * tracking what they observe once the first listener subscribes.
    */
    onSubscribe() {
    }
    /**
    * Called after a listener is removed. Does nothing here; subclasses override it, e.g. to clean up
    * once the last listener unsubscribes.
    */
    onUnsubscribe() {
    }
  };

  // node_modules/@tanstack/query-core/build/modern/focusManager.js
  var FocusManager = class extends Subscribable {
    #focused;
    #cleanup;
    #setup;
    constructor() {
      super();
      this.#setup = (onFocus) => {
        if (typeof window !== "undefined" && window.addEventListener) {
          const listener = () => onFocus();
          window.addEventListener("visibilitychange", listener, false);
          return () => {
            window.removeEventListener("visibilitychange", listener);
          };
        }
      };
    }
    onSubscribe() {
      if (!this.#cleanup) this.setEventListener(this.#setup);
    }
    onUnsubscribe() {
      if (!this.hasListeners()) {
        this.#cleanup?.();
        this.#cleanup = void 0;
      }
    }
    /**
    * `setEventListener` can be used to set a custom event listener that will
    * be used to determine the focus state. The provided `setup` function
    * receives a `setFocused` callback: call it with a `boolean` to manually
    * set the focus state, or with no arguments to re-evaluate the current
    * focus state and notify subscribers.
    * @param setup - Receives the `setFocused` callback, registers the event listener, and may return
    * a cleanup function that is called when the listener is replaced or no longer needed.
    * @example
    * ```ts
    * import { focusManager } from '@tanstack/query-core'
    *
    * focusManager.setEventListener((handleFocus) => {
    *   const listener = () => handleFocus()
    *   // Listen to visibilitychange
    *   if (typeof window !== 'undefined' && window.addEventListener) {
    *     window.addEventListener('visibilitychange', listener, false)
    *   }
    *
    *   return () => {
    *     // Be sure to unsubscribe if a new handler is set
    *     window.removeEventListener('visibilitychange', listener)
    *   }
    * })
    * ```
    */
    setEventListener(setup) {
      this.#setup = setup;
      this.#cleanup?.();
      this.#cleanup = setup((focused) => {
        if (typeof focused === "boolean") this.setFocused(focused);
        else this.onFocus();
      });
    }
    /**
    * `setFocused` can be used to manually set the focus state. Set `undefined`
    * to fall back to the default focus check.
    * @param focused - The focus state, or `undefined` to use the default focus check.
    * @example
    * ```ts
    * import { focusManager } from '@tanstack/query-core'
    *
    * // Set focused
    * focusManager.setFocused(true)
    *
    * // Set unfocused
    * focusManager.setFocused(false)
    *
    * // Fallback to the default focus check
    * focusManager.setFocused(undefined)
    * ```
    */
    setFocused(focused) {
      if (this.#focused !== focused) {
        this.#focused = focused;
        this.onFocus();
      }
    }
    /**
    * `onFocus` notifies all subscribed listeners with the current focus state.
    */
    onFocus() {
      const isFocused = this.isFocused();
      this.listeners.forEach((listener) => {
        listener(isFocused);
      });
    }
    /**
    * `isFocused` can be used to get the current focus state.
    * @returns The focus state set with `setFocused`, or otherwise whether the document is visible.
    */
    isFocused() {
      if (typeof this.#focused === "boolean") return this.#focused;
      return globalThis.document?.visibilityState !== "hidden";
    }
  };
  var focusManager = new FocusManager();

  // node_modules/@tanstack/query-core/build/modern/timeoutManager.js
  var defaultTimeoutProvider = {
    setTimeout: (callback, delay) => setTimeout(callback, delay),
    clearTimeout: (timeoutId) => clearTimeout(timeoutId),
    setInterval: (callback, delay) => setInterval(callback, delay),
    clearInterval: (intervalId) => clearInterval(intervalId)
  };
  var TimeoutManager = class {
    #provider = defaultTimeoutProvider;
    #providerCalled = false;
    /**
    * `setTimeoutProvider` can be used to set a custom implementation of the
    * `setTimeout`, `clearTimeout`, `setInterval`, `clearInterval` functions,
    * called a `TimeoutProvider`.
    *
    * This may be useful if you notice event loop performance issues with
    * thousands of queries. A custom TimeoutProvider could also support timer
    * delays longer than the global `setTimeout` maximum delay value of about
    * 24 days.
    *
    * It is important to call `setTimeoutProvider` before creating a
    * QueryClient or queries, so that the same provider is used consistently
    * for all timers in the application, since different TimeoutProviders
    * cannot cancel each others' timers.
    * @param provider - The `TimeoutProvider` to use for all timers from now on.
    * @example
    * ```ts
    * import { timeoutManager, QueryClient } from '@tanstack/query-core'
    * import { CustomTimeoutProvider } from './CustomTimeoutProvider'
    *
    * timeoutManager.setTimeoutProvider(new CustomTimeoutProvider())
    *
    * export const queryClient = new QueryClient()
    * ```
    */
    setTimeoutProvider(provider) {
      if (false) {
        if (this.#providerCalled && provider !== this.#provider) console.error(`[timeoutManager]: Switching provider after calls to previous provider might result in unexpected behavior.`, {
          previous: this.#provider,
          provider
        });
      }
      this.#provider = provider;
      if (false) this.#providerCalled = false;
    }
    /**
    * `setTimeout` schedules a callback to run after approximately `delay`
    * milliseconds, like the global `setTimeout` function. The callback can be
    * canceled with `clearTimeout`.
    *
    * It returns a timer ID, which may be a number or an object that can be
    * coerced to a number via `Symbol.toPrimitive`.
    * @param callback - The function to call when the timeout elapses.
    * @param delay - The time to wait before calling `callback`, in milliseconds.
    * @returns The timer ID, to pass to {@link TimeoutManager#clearTimeout}.
    * @example
    * ```ts
    * import { timeoutManager } from '@tanstack/query-core'
    *
    * const timeoutId = timeoutManager.setTimeout(
    *   () => console.log('ran at:', new Date()),
    *   1000,
    * )
    *
    * const timeoutIdNumber: number = Number(timeoutId)
    * ```
    */
    setTimeout(callback, delay) {
      if (false) this.#providerCalled = true;
      return this.#provider.setTimeout(callback, delay);
    }
    /**
    * `clearTimeout` cancels a timeout callback scheduled with `setTimeout`,
    * like the global `clearTimeout` function. It should be called with a
    * timer ID returned by `setTimeout`.
    * @param timeoutId - The timer ID returned by `setTimeout`, or `undefined`.
    * @example
    * ```ts
    * import { timeoutManager } from '@tanstack/query-core'
    *
    * const timeoutId = timeoutManager.setTimeout(
    *   () => console.log('ran at:', new Date()),
    *   1000,
    * )
    *
    * timeoutManager.clearTimeout(timeoutId)
    * ```
    */
    clearTimeout(timeoutId) {
      this.#provider.clearTimeout(timeoutId);
    }
    /**
    * `setInterval` schedules a callback to be called approximately every
    * `delay` milliseconds, like the global `setInterval` function.
    *
    * Like `setTimeout`, it returns a timer ID, which may be a number or an
    * object that can be coerced to a number via `Symbol.toPrimitive`.
    * @param callback - The function to call on every interval.
    * @param delay - The time between calls, in milliseconds.
    * @returns The timer ID, to pass to {@link TimeoutManager#clearInterval}.
    * @example
    * ```ts
    * import { timeoutManager } from '@tanstack/query-core'
    *
    * const intervalId = timeoutManager.setInterval(
    *   () => console.log('ran at:', new Date()),
    *   1000,
    * )
    * ```
    */
    setInterval(callback, delay) {
      if (false) this.#providerCalled = true;
      return this.#provider.setInterval(callback, delay);
    }
    /**
    * `clearInterval` can be used to cancel an interval, like the global
    * `clearInterval` function. It should be called with an interval ID
    * returned by `setInterval`.
    * @param intervalId - The timer ID returned by `setInterval`, or `undefined`.
    * @example
    * ```ts
    * import { timeoutManager } from '@tanstack/query-core'
    *
    * const intervalId = timeoutManager.setInterval(
    *   () => console.log('ran at:', new Date()),
    *   1000,
    * )
    *
    * timeoutManager.clearInterval(intervalId)
    * ```
    */
    clearInterval(intervalId) {
      this.#provider.clearInterval(intervalId);
    }
  };
  var timeoutManager = new TimeoutManager();
  function systemSetTimeoutZero(callback) {
    setTimeout(callback, 0);
  }

  // node_modules/@tanstack/query-core/build/modern/utils.js
  var isServer = typeof window === "undefined" || "Deno" in globalThis;
  function noop() {
  }
  function functionalUpdate(updater, input) {
    return typeof updater === "function" ? updater(input) : updater;
  }
  function isValidTimeout(value) {
    return typeof value === "number" && value >= 0 && value !== Infinity;
  }
  function timeUntilStale(updatedAt, staleTime) {
    return Math.max(updatedAt + (staleTime || 0) - Date.now(), 0);
  }
  function resolveQueryValue(value, query) {
    return typeof value === "function" ? value(query) : value;
  }
  function matchQuery(filters, query) {
    const { type = "all", exact, fetchStatus, predicate, queryKey, stale } = filters;
    if (queryKey) {
      if (exact) {
        if (query.queryHash !== hashQueryKeyByOptions(queryKey, query.options)) return false;
      } else if (!partialMatchKey(query.queryKey, queryKey)) return false;
    }
    if (type !== "all") {
      const isActive = query.isActive();
      if (type === "active" && !isActive) return false;
      if (type === "inactive" && isActive) return false;
    }
    if (typeof stale === "boolean" && query.isStale() !== stale) return false;
    if (fetchStatus && fetchStatus !== query.state.fetchStatus) return false;
    if (predicate && !predicate(query)) return false;
    return true;
  }
  function matchMutation(filters, mutation) {
    const { exact, status, predicate, mutationKey } = filters;
    if (mutationKey) {
      if (!mutation.options.mutationKey) return false;
      if (exact) {
        if (hashKey(mutation.options.mutationKey) !== hashKey(mutationKey)) return false;
      } else if (!partialMatchKey(mutation.options.mutationKey, mutationKey)) return false;
    }
    if (status && mutation.state.status !== status) return false;
    if (predicate && !predicate(mutation)) return false;
    return true;
  }
  function hashQueryKeyByOptions(queryKey, options) {
    return (options?.queryKeyHashFn || hashKey)(queryKey);
  }
  function hashKey(queryKey) {
    return JSON.stringify(queryKey, (_, val) => isPlainObject(val) ? Object.keys(val).sort().reduce((result, key) => {
      result[key] = val[key];
      return result;
    }, {}) : val);
  }
  function partialMatchKey(a, b) {
    if (a === b) return true;
    if (typeof a !== typeof b) return false;
    if (a && b && typeof a === "object" && typeof b === "object") {
      if (Array.isArray(a) !== Array.isArray(b)) return false;
      if (Array.isArray(a) && Array.isArray(b)) {
        if (b.length > a.length) return false;
        for (let i = 0; i < b.length; i++) if (!partialMatchKey(a[i], b[i])) return false;
        return true;
      }
      const bKeys = Object.keys(b);
      for (const key of bKeys) if (!partialMatchKey(a[key], b[key])) return false;
      return true;
    }
    return false;
  }
  var hasOwn = Object.prototype.hasOwnProperty;
  function replaceEqualDeep(a, b, depth = 0) {
    if (a === b) return a;
    if (depth > 500) return b;
    const array = isPlainArray(a) && isPlainArray(b);
    if (!array && !(isPlainObject(a) && isPlainObject(b))) return b;
    const aSize = (array ? a : Object.keys(a)).length;
    const bItems = array ? b : Object.keys(b);
    const bSize = bItems.length;
    const copy = array ? new Array(bSize) : {};
    let equalItems = 0;
    for (let i = 0; i < bSize; i++) {
      const key = array ? i : bItems[i];
      const aItem = a[key];
      const bItem = b[key];
      if (aItem === bItem) {
        copy[key] = aItem;
        if (array ? i < aSize : hasOwn.call(a, key)) equalItems++;
        continue;
      }
      if (aItem === null || bItem === null || typeof aItem !== "object" || typeof bItem !== "object") {
        copy[key] = bItem;
        continue;
      }
      const v = replaceEqualDeep(aItem, bItem, depth + 1);
      copy[key] = v;
      if (v === aItem) equalItems++;
    }
    return aSize === bSize && equalItems === aSize ? a : copy;
  }
  function shallowEqualObjects(a, b) {
    if (!b || Object.keys(a).length !== Object.keys(b).length) return false;
    for (const key of Object.keys(a)) if (!hasOwn.call(b, key) || a[key] !== b[key]) return false;
    return true;
  }
  function isPlainArray(value) {
    return Array.isArray(value) && value.length === Object.keys(value).length;
  }
  function isPlainObject(o) {
    if (!hasObjectPrototype(o)) return false;
    const objectPrototype = Object.getPrototypeOf(o);
    const ctor = objectPrototype?.constructor;
    if (ctor === void 0) return true;
    if (typeof ctor !== "function") return false;
    const prot = ctor.prototype;
    if (!hasObjectPrototype(prot)) return false;
    if (!prot.hasOwnProperty("isPrototypeOf")) return false;
    if (objectPrototype !== Object.prototype) return false;
    return true;
  }
  function hasObjectPrototype(o) {
    return Object.prototype.toString.call(o) === "[object Object]";
  }
  function sleep(timeout) {
    return new Promise((resolve2) => {
      timeoutManager.setTimeout(resolve2, timeout);
    });
  }
  function replaceData(prevData, data, options) {
    if (typeof options.structuralSharing === "function") return options.structuralSharing(prevData, data);
    else if (options.structuralSharing !== false) {
      if (false) try {
        return replaceEqualDeep(prevData, data);
      } catch (error) {
        console.error(`Structural sharing requires data to be JSON serializable. To fix this, turn off structuralSharing or return JSON-serializable data from your queryFn. [${options.queryHash}]: ${error}`);
        throw error;
      }
      return replaceEqualDeep(prevData, data);
    }
    return data;
  }
  function addToArray(items, item, max, prepend) {
    const newItems = prepend ? [item, ...items] : [...items, item];
    if (max && newItems.length > max) return prepend ? newItems.slice(0, max) : newItems.slice(-max);
    return newItems;
  }
  var skipToken = /* @__PURE__ */ Symbol();
  function ensureQueryFn(options, fetchOptions) {
    if (false) {
      if (options.queryFn === skipToken) console.error(`Attempted to invoke queryFn when set to skipToken. This is likely a configuration error. Query hash: '${options.queryHash}'`);
    }
    if (!options.queryFn && fetchOptions?.initialPromise) return () => fetchOptions.initialPromise;
    if (!options.queryFn || options.queryFn === skipToken) return () => Promise.reject(/* @__PURE__ */ new Error(`Missing queryFn: '${options.queryHash}'`));
    return options.queryFn;
  }
  function shouldThrowError(throwOnError, params) {
    if (typeof throwOnError === "function") return throwOnError(...params);
    return !!throwOnError;
  }
  var fetchSignal = /* @__PURE__ */ Symbol();
  function addConsumeAwareSignal(object, getSignal, onCancelled, internalSignal) {
    let consumed = false;
    let signal;
    Object.defineProperties(object, {
      [fetchSignal]: { value: internalSignal },
      signal: {
        enumerable: true,
        get: () => {
          signal ??= getSignal();
          if (consumed) return signal;
          consumed = true;
          if (signal.aborted) onCancelled();
          else signal.addEventListener("abort", onCancelled, { once: true });
          return signal;
        }
      }
    });
    return object;
  }

  // node_modules/@tanstack/query-core/build/modern/environmentManager.js
  var isServerFn = () => isServer;
  var isServer2 = () => isServerFn();

  // node_modules/@tanstack/query-core/build/modern/infiniteQueryBehavior.js
  function infiniteQueryBehavior(pages) {
    return { onFetch: (context, query) => {
      const options = context.options;
      const direction = context.fetchOptions?.meta?.fetchMore?.direction;
      const oldPages = context.state.data?.pages || [];
      const oldPageParams = context.state.data?.pageParams || [];
      let result = {
        pages: [],
        pageParams: []
      };
      let currentPage = 0;
      const fetchFn = async () => {
        let cancelled = false;
        const signalContext = context;
        const addSignalProperty = (object) => {
          addConsumeAwareSignal(object, () => context.signal, () => cancelled = true, signalContext[fetchSignal]);
        };
        const queryFn = ensureQueryFn(context.options, context.fetchOptions);
        const fetchPage = async (data, param, previous) => {
          if (cancelled) return Promise.reject(context.signal.reason);
          if (param == null && data.pages.length) return Promise.resolve(data);
          const createQueryFnContext = () => {
            const queryFnContext2 = {
              client: context.client,
              queryKey: context.queryKey,
              pageParam: param,
              direction: previous ? "backward" : "forward",
              meta: context.options.meta
            };
            addSignalProperty(queryFnContext2);
            return queryFnContext2;
          };
          const queryFnContext = createQueryFnContext();
          const page = await queryFn(queryFnContext);
          const { maxPages } = context.options;
          return {
            pages: addToArray(data.pages, page, maxPages, previous),
            pageParams: addToArray(data.pageParams, param, maxPages, previous)
          };
        };
        if (direction && oldPages.length) {
          const previous = direction === "backward";
          const pageParamFn = previous ? getPreviousPageParam : getNextPageParam;
          const oldData = {
            pages: oldPages,
            pageParams: oldPageParams
          };
          result = await fetchPage(oldData, pageParamFn(options, oldData), previous);
        } else {
          const remainingPages = pages ?? oldPages.length;
          do {
            const param = currentPage === 0 ? oldPageParams[0] === void 0 ? options.initialPageParam : oldPageParams[0] : getNextPageParam(options, result);
            if (currentPage > 0 && param == null) break;
            result = await fetchPage(result, param);
            currentPage++;
          } while (currentPage < remainingPages);
        }
        return result;
      };
      if (context.options.persister) context.fetchFn = () => {
        return context.options.persister?.(fetchFn, {
          client: context.client,
          queryKey: context.queryKey,
          meta: context.options.meta,
          signal: context.signal
        }, query);
      };
      else context.fetchFn = fetchFn;
    } };
  }
  function getNextPageParam(options, { pages, pageParams }) {
    const lastIndex = pages.length - 1;
    return pages.length > 0 ? options.getNextPageParam(pages[lastIndex], pages, pageParams[lastIndex], pageParams) : void 0;
  }
  function getPreviousPageParam(options, { pages, pageParams }) {
    return pages.length > 0 ? options.getPreviousPageParam?.(pages[0], pages, pageParams[0], pageParams) : void 0;
  }

  // node_modules/@tanstack/query-core/build/modern/notifyManager.js
  var defaultScheduler = systemSetTimeoutZero;
  function createNotifyManager() {
    let queue = [];
    let transactions = 0;
    let notifyFn = (callback) => {
      callback();
    };
    let batchNotifyFn = (callback) => {
      callback();
    };
    let scheduleFn = defaultScheduler;
    const schedule = (callback) => {
      if (transactions) queue.push(callback);
      else scheduleFn(() => {
        notifyFn(callback);
      });
    };
    const flush = () => {
      const originalQueue = queue;
      queue = [];
      if (originalQueue.length) scheduleFn(() => {
        batchNotifyFn(() => {
          originalQueue.forEach((callback) => {
            notifyFn(callback);
          });
        });
      });
    };
    return {
      /**
      * Batches all updates scheduled inside the passed callback.
      * This is mainly used internally to optimize query client updating.
      * Batches can be nested; the queue is only flushed once the outermost `batch` call finishes.
      * The return value of `callback` is passed through.
      * @param callback - The function to run in the batch.
      * @returns The return value of `callback`.
      */
      batch: (callback) => {
        let result;
        transactions++;
        try {
          result = callback();
        } finally {
          transactions--;
          if (!transactions) flush();
        }
        return result;
      },
      /**
      * All calls to the wrapped function will be batched.
      * @param callback - The function to wrap.
      * @returns A function that schedules a call to `callback` with the given arguments.
      */
      batchCalls: (callback) => {
        return (...args) => {
          schedule(() => {
            callback(...args);
          });
        };
      },
      /**
      * Schedules a function to be run on the next batch.
      * By default, the batch is run with a `setTimeout`, but this can be configured via `setScheduler`.
      */
      schedule,
      /**
      * Use this method to set a custom notify function.
      * This can be used to for example wrap notifications with `React.act` while running tests.
      * @param fn - Receives each notification callback and must call it.
      */
      setNotifyFunction: (fn) => {
        notifyFn = fn;
      },
      /**
      * Use this method to set a custom function to batch notifications together into a single tick.
      * Framework adapters use this to plug in their own batching primitive, so that a single query
      * update only triggers one re-render instead of one per subscriber.
      * @param fn - Receives a function that runs a batch of notifications and must call it.
      * @example
      * ```ts
      * import { notifyManager } from '@tanstack/query-core'
      * import { batch } from 'solid-js'
      *
      * notifyManager.setBatchNotifyFunction(batch)
      * ```
      */
      setBatchNotifyFunction: (fn) => {
        batchNotifyFn = fn;
      },
      /**
      * Configures a custom callback that schedules when the next batch runs.
      * The default behavior is `setTimeout(callback, 0)`.
      * @param fn - Receives a callback that runs the next batch, and schedules it.
      * @example
      * ```ts
      * import { notifyManager } from '@tanstack/query-core'
      *
      * // Schedule batches in the next microtask
      * notifyManager.setScheduler(queueMicrotask)
      *
      * // Schedule batches before the next frame is rendered
      * notifyManager.setScheduler(requestAnimationFrame)
      *
      * // Schedule batches some time in the future
      * notifyManager.setScheduler((cb) => setTimeout(cb, 10))
      * ```
      */
      setScheduler: (fn) => {
        scheduleFn = fn;
      }
    };
  }
  var notifyManager = createNotifyManager();

  // node_modules/@tanstack/query-core/build/modern/removable.js
  var Removable = class {
    #gcTimeout;
    /**
    * Clears the pending garbage collection timeout, so the entry is no longer scheduled for removal.
    * A subclass may override this to release what it holds on to as well — `Query` also cancels any
    * in-flight fetch.
    */
    destroy() {
      this.clearGcTimeout();
    }
    /**
    * Schedules the entry to be removed from its cache after `gcTime`, replacing any timeout scheduled
    * before. Nothing is scheduled if `gcTime` is `Infinity`.
    */
    scheduleGc() {
      this.clearGcTimeout();
      if (isValidTimeout(this.gcTime)) this.#gcTimeout = timeoutManager.setTimeout(() => {
        this.optionalRemove();
      }, this.gcTime);
    }
    /**
    * Updates `gcTime`, keeping the longest one seen so far. Without a value, it defaults to 5 minutes
    * on the client and `Infinity` on the server.
    * @param newGcTime - The `gcTime` from the latest options, if any.
    */
    updateGcTime(newGcTime) {
      this.gcTime = Math.max(this.gcTime || 0, newGcTime ?? (isServer2() ? Infinity : 3e5));
    }
    /**
    * Cancels the scheduled removal, if there is one.
    */
    clearGcTimeout() {
      if (this.#gcTimeout !== void 0) {
        timeoutManager.clearTimeout(this.#gcTimeout);
        this.#gcTimeout = void 0;
      }
    }
  };

  // node_modules/@tanstack/query-core/build/modern/onlineManager.js
  var OnlineManager = class extends Subscribable {
    #online = true;
    #cleanup;
    #setup;
    constructor() {
      super();
      this.#setup = (onOnline) => {
        if (typeof window !== "undefined" && window.addEventListener) {
          const onlineListener = () => onOnline(true);
          const offlineListener = () => onOnline(false);
          window.addEventListener("online", onlineListener, false);
          window.addEventListener("offline", offlineListener, false);
          return () => {
            window.removeEventListener("online", onlineListener);
            window.removeEventListener("offline", offlineListener);
          };
        }
      };
    }
    onSubscribe() {
      if (!this.#cleanup) this.setEventListener(this.#setup);
    }
    onUnsubscribe() {
      if (!this.hasListeners()) {
        this.#cleanup?.();
        this.#cleanup = void 0;
      }
    }
    /**
    * `setEventListener` can be used to set a custom event listener that will
    * be used to determine the online state. The provided `setup` function
    * receives a `setOnline` callback that should be called with a `boolean`
    * whenever the online state changes.
    * @param setup - Receives the `setOnline` callback, registers the event listener, and may return
    * a cleanup function that is called when the listener is replaced or no longer needed.
    * @example
    * ```ts
    * import NetInfo from '@react-native-community/netinfo'
    * import { onlineManager } from '@tanstack/query-core'
    *
    * onlineManager.setEventListener((setOnline) => {
    *   return NetInfo.addEventListener((state) => {
    *     setOnline(!!state.isConnected)
    *   })
    * })
    * ```
    */
    setEventListener(setup) {
      this.#setup = setup;
      this.#cleanup?.();
      this.#cleanup = setup(this.setOnline.bind(this));
    }
    /**
    * `setOnline` can be used to manually set the online state.
    * @param online - The online state.
    * @example
    * ```ts
    * import { onlineManager } from '@tanstack/query-core'
    *
    * // Set to online
    * onlineManager.setOnline(true)
    *
    * // Set to offline
    * onlineManager.setOnline(false)
    * ```
    */
    setOnline(online) {
      if (this.#online !== online) {
        this.#online = online;
        this.listeners.forEach((listener) => {
          listener(online);
        });
      }
    }
    /**
    * `isOnline` can be used to get the current online state.
    * @returns `true` if online.
    */
    isOnline() {
      return this.#online;
    }
  };
  var onlineManager = new OnlineManager();

  // node_modules/@tanstack/query-core/build/modern/retryer.js
  function defaultRetryDelay(failureCount) {
    return Math.min(1e3 * 2 ** failureCount, 3e4);
  }
  function canFetch(networkMode) {
    return (networkMode ?? "online") === "online" ? onlineManager.isOnline() : true;
  }
  var CancelledError = class extends Error {
    constructor(options) {
      super("CancelledError");
      this.revert = options?.revert;
      this.silent = options?.silent;
    }
  };
  function createRetryer(config) {
    let isRetryCancelled = false;
    let failureCount = 0;
    let continueFn;
    let status = "pending";
    let promiseResolve;
    let promiseReject;
    const promise = new Promise((resolve3, reject2) => {
      promiseResolve = resolve3;
      promiseReject = reject2;
    });
    promise.catch(noop);
    const isResolved = () => status !== "pending";
    const cancel = (cancelOptions) => {
      if (!isResolved()) {
        const error = new CancelledError(cancelOptions);
        reject(error);
        config.onCancel?.(error);
      }
    };
    const cancelRetry = () => {
      isRetryCancelled = true;
    };
    const continueRetry = () => {
      isRetryCancelled = false;
    };
    const canContinue = () => focusManager.isFocused() && (config.networkMode === "always" || onlineManager.isOnline()) && config.canRun();
    const canStart = () => canFetch(config.networkMode) && config.canRun();
    const resolve2 = (value) => {
      if (!isResolved()) {
        continueFn?.();
        status = "resolved";
        promiseResolve(value);
      }
    };
    const reject = (value) => {
      if (!isResolved()) {
        continueFn?.();
        status = "rejected";
        promiseReject(value);
      }
    };
    const pause = (canResume) => {
      return new Promise((continueResolve) => {
        continueFn = (value) => {
          if (isResolved() || canResume()) continueResolve(value);
        };
        config.onPause?.();
      }).then(() => {
        continueFn = void 0;
        if (!isResolved()) config.onContinue?.();
      });
    };
    const run = () => {
      if (isResolved()) return;
      let promiseOrValue;
      const initialPromise = failureCount === 0 ? config.initialPromise : void 0;
      try {
        promiseOrValue = initialPromise ?? config.fn();
      } catch (error) {
        promiseOrValue = Promise.reject(error);
      }
      Promise.resolve(promiseOrValue).then(resolve2).catch((error) => {
        if (isResolved()) return;
        const retry = config.retry ?? (isServer2() ? 0 : 3);
        const retryDelay = config.retryDelay ?? defaultRetryDelay;
        const delay = typeof retryDelay === "function" ? retryDelay(failureCount, error) : retryDelay;
        const shouldRetry = retry === true || typeof retry === "number" && failureCount < retry || typeof retry === "function" && retry(failureCount, error);
        if (isRetryCancelled || !shouldRetry) {
          reject(error);
          return;
        }
        failureCount++;
        config.onFail?.(failureCount, error);
        sleep(delay).then(() => {
          return isResolved() || canContinue() ? void 0 : pause(canContinue);
        }).then(() => {
          if (isRetryCancelled) reject(error);
          else run();
        });
      });
    };
    return {
      promise,
      status: () => status,
      cancel,
      continue: () => {
        continueFn?.();
        return promise;
      },
      cancelRetry,
      continueRetry,
      canStart,
      start: () => {
        if (canStart()) run();
        else pause(canStart).then(run);
        return promise;
      }
    };
  }

  // node_modules/@tanstack/query-core/build/modern/query.js
  var Query = class extends Removable {
    #queryType;
    #initialState;
    #revertState;
    #cache;
    #client;
    #retryer;
    #fetchPromise;
    #defaultOptions;
    #abortSignalConsumed;
    constructor(config) {
      super();
      this.#abortSignalConsumed = false;
      this.#defaultOptions = config.defaultOptions;
      this.setOptions(config.options);
      this.observers = [];
      this.#client = config.client;
      this.#cache = this.#client.getQueryCache();
      this.queryKey = config.queryKey;
      this.queryHash = config.queryHash;
      this.#initialState = getDefaultState(this.options);
      this.state = config.state ?? this.#initialState;
      this.scheduleGc();
    }
    /**
    * The `meta` object passed in the query's options, if any.
    * @returns The query's `meta`, or `undefined` if none was set.
    */
    get meta() {
      return this.options.meta;
    }
    /**
    * `'infinite'` for an infinite query, otherwise `undefined`.
    * @internal
    * @returns The type of the query, set from the `_type` option (e.g. `'infinite'`).
    */
    get queryType() {
      return this.#queryType;
    }
    /**
    * The promise for the currently in-flight fetch, if the query is fetching.
    * `undefined` when the query is not fetching.
    * @returns The promise of the in-flight fetch, or `undefined`.
    */
    get promise() {
      return this.#retryer?.promise;
    }
    /**
    * Replaces the query's options and applies their `gcTime`. If the query has no data yet, it gets
    * the `initialData` from the new options, if any.
    * @internal
    * @param options - The new query options, merged on top of the query's default options.
    */
    setOptions(options) {
      this.options = {
        ...this.#defaultOptions,
        ...options
      };
      if (options?._type) this.#queryType = options._type;
      this.updateGcTime(this.options.gcTime);
      if (this.state && this.state.data === void 0) {
        const defaultState = getDefaultState(this.options);
        if (defaultState.data !== void 0) {
          this.setState(successState(defaultState.data, defaultState.dataUpdatedAt));
          this.#initialState = defaultState;
        }
      }
    }
    optionalRemove() {
      if (!this.observers.length && this.state.fetchStatus === "idle") this.#cache.remove(this);
    }
    /**
    * Writes new data to the query and marks it as successfully fetched.
    * @internal
    * @param newData - The data to write. Structural sharing with the current data is applied.
    * @param options - Set `updatedAt` to override the timestamp, and `manual` to mark the write as
    * manual (e.g. from `queryClient.setQueryData`).
    * @returns The data that was written.
    */
    setData(newData, options) {
      const data = replaceData(this.state.data, newData, this.options);
      this.#dispatch({
        data,
        type: "success",
        dataUpdatedAt: options?.updatedAt,
        manual: options?.manual
      });
      return data;
    }
    /**
    * Merges the given partial state directly into this query's state, notifying observers. Used
    * by persistence and broadcast plugins to restore a state snapshot, and by devtools to let a
    * user manually trigger a loading/error state or edit the cached data.
    * @param state - The partial state to merge into the query's state.
    */
    setState(state) {
      this.#dispatch({
        type: "setState",
        state
      });
    }
    /**
    * Cancels the query's currently in-flight fetch, if any.
    * - Returns a promise that resolves once the cancellation has settled.
    * - If no fetch is in progress, resolves immediately.
    * @param options - Set `revert` to restore the state from before the fetch started, and `silent`
    * to suppress the cancellation error when a new fetch replaces the cancelled one.
    * @returns A promise that resolves once the cancellation has settled.
    * @example
    * ```ts
    * await query.cancel()
    * ```
    */
    cancel(options) {
      const promise = this.#retryer?.promise;
      this.#retryer?.cancel(options);
      return promise ? promise.then(noop).catch(noop) : Promise.resolve();
    }
    /**
    * Silently cancels any in-flight fetch, then clears the query's garbage
    * collection timeout. Called by `QueryCache` when the query is removed from
    * the cache.
    * @see {@link Query#cancel}
    */
    destroy() {
      this.cancel({ silent: true });
      super.destroy();
    }
    /**
    * The state the query was created with.
    * @internal
    * @returns The state the query had when it was first created, used by {@link Query#reset}.
    */
    get resetState() {
      return this.#initialState;
    }
    /**
    * Resets the query back to its initial state (the state it had when it was
    * first created, e.g. any `initialData`), destroying it first to cancel any
    * in-flight fetch.
    */
    reset() {
      this.destroy();
      this.setState(this.resetState);
    }
    /**
    * Returns `true` if the query has at least one observer for which `enabled`
    * does not resolve to `false`.
    * @returns `true` if the query has an enabled observer.
    */
    isActive() {
      return this.observers.some((observer) => resolveQueryValue(observer.options.enabled, this) !== false);
    }
    /**
    * Returns `true` if the query is disabled, meaning it will not fetch
    * automatically.
    * - If the query has observers, it is disabled when none of them are active
    *   (see `isActive`).
    * - If the query has no observers, it is disabled when its `queryFn` is
    *   `skipToken` or it has never been fetched.
    * @returns `true` if the query is disabled.
    */
    isDisabled() {
      if (this.getObserversCount() > 0) return !this.isActive();
      return this.options.queryFn === skipToken || !this.isFetched();
    }
    /**
    * Returns `true` if the query has been fetched, i.e. it has resolved with
    * either data or an error at least once.
    * @returns `true` if the query has been fetched.
    */
    isFetched() {
      return this.state.dataUpdateCount + this.state.errorUpdateCount > 0;
    }
    /**
    * Returns `true` if the query has data and at least one observer configured with
    * `staleTime: 'static'`, meaning it is treated as never stale.
    * @returns `true` if the query is static.
    */
    isStatic() {
      if (this.state.data === void 0) return false;
      if (this.getObserversCount() > 0) return this.observers.some((observer) => resolveQueryValue(observer.options.staleTime, this) === "static");
      return false;
    }
    /**
    * Returns `true` if the query is stale.
    * - If the query has observers, defers to whether any observer's current
    *   result reports `isStale` (which accounts for each observer's own
    *   `staleTime` and `enabled` state).
    * - If the query has no observers, it is considered stale when it has no
    *   data or has been invalidated.
    * @returns `true` if the query is stale.
    * @see {@link Query#isStaleByTime}
    * @example
    * ```ts
    * if (query.isStale()) {
    *   // refetch or otherwise treat the cached data as outdated
    * }
    * ```
    */
    isStale() {
      if (this.getObserversCount() > 0) return this.observers.some((observer) => observer.getCurrentResult().isStale);
      return this.state.data === void 0 || this.state.isInvalidated;
    }
    /**
    * Returns `true` if the query's data is stale relative to the given
    * `staleTime` (defaults to `0`).
    * - A query with no data is always stale.
    * - `staleTime: 'static'` is never stale.
    * - An invalidated query is always stale.
    * - Otherwise, staleness is based on elapsed time since `dataUpdatedAt`.
    * @param staleTime - The time, in milliseconds, after which data is considered stale, or
    * `'static'` to never treat existing data as stale. A query without data is stale either way.
    * @returns `true` if the query's data is stale.
    * @see {@link Query#isStale}
    * @example
    * ```ts
    * const isStale = query.isStaleByTime(60 * 1000)
    * ```
    */
    isStaleByTime(staleTime = 0) {
      if (this.state.data === void 0) return true;
      if (staleTime === "static") return false;
      if (this.state.isInvalidated) return true;
      return !timeUntilStale(this.state.dataUpdatedAt, staleTime);
    }
    /**
    * Refetches the query when the window regains focus, if an observer wants that, and continues a
    * paused fetch.
    * @internal
    */
    onFocus() {
      this.observers.find((x) => x.shouldFetchOnWindowFocus())?.refetch({ cancelRefetch: false });
      this.#retryer?.continue();
    }
    /**
    * Refetches the query when the app reconnects, if an observer wants that, and continues a paused
    * fetch.
    * @internal
    */
    onOnline() {
      this.observers.find((x) => x.shouldFetchOnReconnect())?.refetch({ cancelRefetch: false });
      this.#retryer?.continue();
    }
    /**
    * Subscribes an observer to the query and stops its garbage collection.
    * @internal
    * @param observer - The observer to add. Adding an observer that is already subscribed does
    * nothing.
    */
    addObserver(observer) {
      if (!this.observers.includes(observer)) {
        this.observers.push(observer);
        this.clearGcTimeout();
        this.#cache.notify({
          type: "observerAdded",
          query: this,
          observer
        });
      }
    }
    /**
    * Unsubscribes an observer from the query.
    * @internal
    * @param observer - The observer to remove. When the last observer is removed, the in-flight
    * fetch is cancelled if its abort signal was consumed (otherwise only its retries are stopped),
    * and garbage collection is scheduled if the query is still in the cache.
    */
    removeObserver(observer) {
      const index = this.observers.indexOf(observer);
      if (index !== -1) {
        this.observers.splice(index, 1);
        if (!this.observers.length) {
          if (this.#retryer) {
            if (this.#abortSignalConsumed || this.state.fetchStatus === "paused" && this.state.status === "pending") this.#retryer.cancel({ revert: true });
            else this.#retryer.cancelRetry();
          }
          this.#scheduleGcIfCached();
        }
        this.#cache.notify({
          type: "observerRemoved",
          query: this,
          observer
        });
      }
    }
    /**
    * Returns the number of observers currently subscribed to this query.
    * @returns The number of observers.
    * @example
    * ```ts
    * if (query.getObserversCount() === 0) {
    *   // no component is currently watching this query
    * }
    * ```
    */
    getObserversCount() {
      return this.observers.length;
    }
    /**
    * Marks the query as invalidated, unless it is already invalidated. This
    * updates `state.isInvalidated` and notifies observers, but does not by
    * itself trigger a refetch.
    * @example
    * ```ts
    * query.invalidate()
    * ```
    */
    invalidate() {
      if (!this.state.isInvalidated) this.#dispatch({ type: "invalidate" });
    }
    /**
    * Fetches the query, i.e. runs its `queryFn` (through any configured
    * retryer/behavior) and updates the query's state with the result.
    * - If a fetch is already in flight, returns its promise instead of
    *   starting a new one, unless `fetchOptions.cancelRefetch` is set and the
    *   query already has data, in which case the current fetch is silently
    *   cancelled first.
    * - If `options` is passed, it replaces the query's current options
    *   before fetching.
    * @param options - Query options that replace the query's current options before fetching. They
    * are not applied when an in-flight fetch is reused.
    * @param fetchOptions - Set `cancelRefetch` to cancel an in-flight fetch first (only if the query
    * already has data), and `meta` to pass extra information to the query's behavior.
    * @returns A promise that resolves with the fetched data, or rejects with the fetch error. If the
    * fetch is cancelled with `revert` while the query has data, it resolves with the restored data
    * instead.
    */
    async fetch(options, fetchOptions) {
      if (this.state.fetchStatus !== "idle" && this.#retryer?.status() !== "rejected") {
        if (this.state.data !== void 0 && fetchOptions?.cancelRefetch) this.cancel({ silent: true });
        else if (this.#retryer && this.#fetchPromise) {
          this.#retryer.continueRetry();
          return this.#fetchPromise;
        }
      }
      if (options) this.setOptions(options);
      if (!this.options.queryFn) {
        const observer = this.observers.find((x) => x.options.queryFn);
        if (observer) this.setOptions(observer.options);
      }
      if (false) {
        if (!Array.isArray(this.options.queryKey)) console.error(`As of v4, queryKey needs to be an Array. If you are using a string like 'repoData', please change it to an Array, e.g. ['repoData']`);
      }
      const abortController = new AbortController();
      const addSignalProperty = (object) => {
        Object.defineProperties(object, {
          [fetchSignal]: {
            value: abortController.signal,
            enumerable: true
          },
          signal: {
            enumerable: true,
            get: () => {
              this.#abortSignalConsumed = true;
              return abortController.signal;
            }
          }
        });
      };
      const fetchFn = () => {
        const queryFn = ensureQueryFn(this.options, fetchOptions);
        const createQueryFnContext = () => {
          const queryFnContext2 = {
            client: this.#client,
            queryKey: this.queryKey,
            meta: this.meta
          };
          addSignalProperty(queryFnContext2);
          return queryFnContext2;
        };
        const queryFnContext = createQueryFnContext();
        this.#abortSignalConsumed = false;
        if (this.options.persister) return this.options.persister(queryFn, queryFnContext, this);
        return queryFn(queryFnContext);
      };
      const createFetchContext = () => {
        const context2 = {
          fetchOptions,
          options: this.options,
          queryKey: this.queryKey,
          client: this.#client,
          state: this.state,
          fetchFn
        };
        addSignalProperty(context2);
        return context2;
      };
      const context = createFetchContext();
      (this.#queryType === "infinite" ? infiniteQueryBehavior(this.options.pages) : this.options.behavior)?.onFetch(context, this);
      this.#revertState = this.state;
      if (this.state.fetchStatus === "idle" || this.state.fetchMeta !== context.fetchOptions?.meta) this.#dispatch({
        type: "fetch",
        meta: context.fetchOptions?.meta
      });
      const retryer = this.#retryer = createRetryer({
        initialPromise: fetchOptions?.initialPromise,
        fn: context.fetchFn,
        onCancel: (error) => {
          if (error instanceof CancelledError && error.revert) this.setState({
            ...this.#revertState,
            fetchStatus: "idle"
          });
          abortController.abort();
        },
        onFail: (failureCount, error) => {
          this.#dispatch({
            type: "failed",
            failureCount,
            error
          });
        },
        onPause: () => {
          this.#dispatch({ type: "pause" });
        },
        onContinue: () => {
          this.#dispatch({ type: "continue" });
        },
        retry: context.options.retry,
        retryDelay: context.options.retryDelay,
        networkMode: context.options.networkMode,
        canRun: () => true
      });
      const fetchPromise = (async () => {
        try {
          const data = await retryer.promise;
          if (data === void 0) {
            if (false) console.error(`Query data cannot be undefined. Please make sure to return a value other than undefined from your query function. Affected query key: ${this.queryHash}`);
            throw new Error(`${this.queryHash} data is undefined`);
          }
          this.setData(data);
          this.#cache.config.onSuccess?.(data, this);
          this.#cache.config.onSettled?.(data, this.state.error, this);
          return data;
        } catch (error) {
          if (error instanceof CancelledError) {
            if (error.silent) {
              if (this.#retryer !== retryer && this.#fetchPromise) return this.#fetchPromise;
              throw error;
            } else if (error.revert) {
              if (this.state.data === void 0) throw error;
              return this.state.data;
            }
          }
          this.#dispatch({
            type: "error",
            error
          });
          this.#cache.config.onError?.(error, this);
          this.#cache.config.onSettled?.(this.state.data, error, this);
          throw error;
        } finally {
          if (this.#retryer === retryer) {
            this.#retryer = void 0;
            this.#fetchPromise = void 0;
          }
          this.#scheduleGcIfCached();
        }
      })();
      this.#fetchPromise = fetchPromise;
      retryer.start();
      return fetchPromise;
    }
    #scheduleGcIfCached() {
      if (this.#cache.get(this.queryHash) === this) this.scheduleGc();
    }
    #dispatch(action) {
      const reducer = (state) => {
        switch (action.type) {
          case "failed":
            return {
              ...state,
              fetchFailureCount: action.failureCount,
              fetchFailureReason: action.error
            };
          case "pause":
            return {
              ...state,
              fetchStatus: "paused"
            };
          case "continue":
            return {
              ...state,
              fetchStatus: "fetching"
            };
          case "fetch":
            return {
              ...state,
              ...fetchState(state.data, this.options),
              fetchMeta: action.meta ?? null
            };
          case "success": {
            const newState = {
              ...state,
              ...successState(action.data, action.dataUpdatedAt),
              dataUpdateCount: state.dataUpdateCount + 1,
              ...!action.manual && {
                fetchStatus: "idle",
                fetchFailureCount: 0,
                fetchFailureReason: null
              }
            };
            this.#revertState = action.manual ? newState : void 0;
            return newState;
          }
          case "error": {
            const error = action.error;
            return {
              ...state,
              error,
              errorUpdateCount: state.errorUpdateCount + 1,
              errorUpdatedAt: Date.now(),
              fetchFailureCount: state.fetchFailureCount + 1,
              fetchFailureReason: error,
              fetchStatus: "idle",
              status: "error",
              isInvalidated: true
            };
          }
          case "invalidate":
            return {
              ...state,
              isInvalidated: true
            };
          case "setState":
            return {
              ...state,
              ...action.state
            };
        }
      };
      this.state = reducer(this.state);
      notifyManager.batch(() => {
        this.observers.slice().forEach((observer) => {
          observer.onQueryUpdate();
        });
        this.#cache.notify({
          query: this,
          type: "updated",
          action
        });
      });
    }
  };
  function fetchState(data, options) {
    return {
      fetchFailureCount: 0,
      fetchFailureReason: null,
      fetchStatus: canFetch(options.networkMode) ? "fetching" : "paused",
      ...data === void 0 && {
        error: null,
        status: "pending"
      }
    };
  }
  function successState(data, dataUpdatedAt) {
    return {
      data,
      dataUpdatedAt: dataUpdatedAt ?? Date.now(),
      error: null,
      isInvalidated: false,
      status: "success"
    };
  }
  function getDefaultState(options) {
    const data = typeof options.initialData === "function" ? options.initialData() : options.initialData;
    const hasData = data !== void 0;
    const initialDataUpdatedAt = hasData ? typeof options.initialDataUpdatedAt === "function" ? options.initialDataUpdatedAt() : options.initialDataUpdatedAt : 0;
    return {
      data,
      dataUpdateCount: 0,
      dataUpdatedAt: hasData ? initialDataUpdatedAt ?? Date.now() : 0,
      error: null,
      errorUpdateCount: 0,
      errorUpdatedAt: 0,
      fetchFailureCount: 0,
      fetchFailureReason: null,
      fetchMeta: null,
      isInvalidated: false,
      status: hasData ? "success" : "pending",
      fetchStatus: "idle"
    };
  }

  // node_modules/@tanstack/query-core/build/modern/queryObserver.js
  var QueryObserver = class extends Subscribable {
    #client;
    #currentQuery = void 0;
    #currentQueryInitialState = void 0;
    #currentResult = void 0;
    #currentResultOptions;
    #selectError;
    #selectFn;
    #selectInput;
    #selectResult;
    #lastQueryWithDefinedData;
    #staleTimeoutId;
    #refetchIntervalId;
    #currentRefetchInterval;
    #trackedProps = /* @__PURE__ */ new Set();
    constructor(client2, options) {
      super();
      this.options = options;
      this.#client = client2;
      this.#selectError = null;
      this.bindMethods();
      this.setOptions(options);
    }
    /**
    * Binds the methods of the result (`refetch`) to the observer, so they keep working when destructured
    * from it. Subclasses override it to bind their own result methods as well.
    */
    bindMethods() {
      this.refetch = this.refetch.bind(this);
    }
    onSubscribe() {
      if (this.listeners.size === 1) {
        this.#currentQuery.addObserver(this);
        if (shouldFetchOnMount(this.#currentQuery, this.options)) this.#executeFetch();
        else this.updateResult();
        this.#updateTimers();
      }
    }
    onUnsubscribe() {
      if (!this.hasListeners()) this.destroy();
    }
    /**
    * Returns whether the observed query is currently stale and configured
    * (via the `refetchOnReconnect` option) to refetch when the network
    * reconnects.
    * @returns `true` if the observer should refetch the query on reconnect.
    */
    shouldFetchOnReconnect() {
      return shouldFetchOn(this.#currentQuery, this.options, this.options.refetchOnReconnect);
    }
    /**
    * Returns whether the observed query is currently stale and configured
    * (via the `refetchOnWindowFocus` option) to refetch when the window
    * regains focus.
    * @returns `true` if the observer should refetch the query on window focus.
    */
    shouldFetchOnWindowFocus() {
      return shouldFetchOn(this.#currentQuery, this.options, this.options.refetchOnWindowFocus);
    }
    /**
    * Stops observing the current query: clears all listeners, cancels the
    * stale and refetch-interval timers, and removes this observer from the
    * query it was observing.
    */
    destroy() {
      this.listeners = /* @__PURE__ */ new Set();
      this.#clearStaleTimeout();
      this.#clearRefetchInterval();
      this.#currentQuery.removeObserver(this);
    }
    /**
    * Updates the observer's options. This will re-resolve the query being
    * observed (switching to a different query if the `queryKey` changed),
    * trigger a fetch if the new options require one and the observer has
    * subscribers, recompute the current result, and reschedule the stale and
    * refetch-interval timers as needed.
    * @param options - The new observer options. They are defaulted with {@link
    * QueryClient#defaultQueryOptions} before being applied.
    * @throws {Error} If `enabled` is neither a boolean nor a function.
    * @example
    * ```ts
    * observer.setOptions({ queryKey: ['posts', 1], queryFn: () => fetchPost(1) })
    * // later: switch to a different query, reusing the same observer
    * observer.setOptions({ queryKey: ['posts', 2], queryFn: () => fetchPost(2) })
    * ```
    */
    setOptions(options) {
      const prevOptions = this.options;
      const prevQuery = this.#currentQuery;
      this.options = this.#client.defaultQueryOptions(options);
      if (this.options.enabled !== void 0 && typeof this.options.enabled !== "boolean" && typeof this.options.enabled !== "function" && typeof resolveQueryValue(this.options.enabled, this.#currentQuery) !== "boolean") throw new Error("Expected enabled to be a boolean or a callback that returns a boolean");
      this.#updateQuery();
      this.#currentQuery.setOptions(this.options);
      if (prevOptions._defaulted && !shallowEqualObjects(this.options, prevOptions)) this.#client.getQueryCache().notify({
        type: "observerOptionsUpdated",
        query: this.#currentQuery,
        observer: this
      });
      const mounted = this.hasListeners();
      if (mounted && shouldFetchOptionally(this.#currentQuery, prevQuery, this.options, prevOptions)) this.#executeFetch();
      this.updateResult();
      if (mounted && (this.#currentQuery !== prevQuery || resolveQueryValue(this.options.enabled, this.#currentQuery) !== resolveQueryValue(prevOptions.enabled, this.#currentQuery) || resolveQueryValue(this.options.staleTime, this.#currentQuery) !== resolveQueryValue(prevOptions.staleTime, this.#currentQuery))) this.#updateStaleTimeout();
      const nextRefetchInterval = this.#computeRefetchInterval();
      if (mounted && (this.#currentQuery !== prevQuery || resolveQueryValue(this.options.enabled, this.#currentQuery) !== resolveQueryValue(prevOptions.enabled, this.#currentQuery) || nextRefetchInterval !== this.#currentRefetchInterval)) this.#updateRefetchInterval(nextRefetchInterval);
    }
    /**
    * Computes the result the observer would produce for the given (already-defaulted) options
    * right now, building the underlying `Query` if it doesn't exist yet, without waiting for a
    * subscription callback. Called by framework adapters on every render (e.g. `useQuery`) so the
    * returned value is available synchronously, ahead of `setOptions` triggering an actual fetch.
    * @param options - The defaulted observer options to compute the result for.
    * @returns The result for the given options.
    */
    getOptimisticResult(options) {
      const query = this.#client.getQueryCache().build(this.#client, options);
      const result = this.createResult(query, options);
      if (!shallowEqualObjects(this.getCurrentResult(), result)) {
        this.#currentResult = result;
        this.#currentResultOptions = options;
      }
      return result;
    }
    /**
    * Returns the most recently computed `QueryObserverResult` for the
    * observed query. This is a point-in-time read; to be notified of updates
    * as they happen, subscribe to the observer instead (its inherited
    * `subscribe` method).
    * @returns The observer's latest result.
    * @example
    * ```ts
    * const result = observer.getCurrentResult()
    * console.log(result.status, result.data)
    * ```
    */
    getCurrentResult() {
      return this.#currentResult;
    }
    /**
    * Wraps a `QueryObserverResult` in a `Proxy` that records which properties are read, via
    * {@link QueryObserver#trackProp} (and an optional `onPropTracked` callback). Used by framework
    * adapters when `notifyOnChangeProps` is not set, to implement its default "only re-render on
    * properties you actually read" behavior.
    * @param result - The result to wrap.
    * @param onPropTracked - Called with the name of each property that is read.
    * @returns A proxy of `result` that tracks property reads.
    */
    trackResult(result, onPropTracked) {
      return new Proxy(result, { get: (target, key) => {
        this.trackProp(key);
        onPropTracked?.(key);
        return Reflect.get(target, key);
      } });
    }
    /**
    * Records that the given `QueryObserverResult` property was read, so a subsequent update only
    * notifies this observer if a tracked property actually changed. Normally called indirectly via
    * {@link QueryObserver#trackResult}'s proxy; exposed directly for adapters that track property
    * access themselves (e.g. through their own reactivity system) instead of via the proxy.
    * @param key - The name of the property that was read.
    */
    trackProp(key) {
      this.#trackedProps.add(key);
    }
    /**
    * Returns the `Query` instance this observer is currently observing.
    * @returns The observed query.
    */
    getCurrentQuery() {
      return this.#currentQuery;
    }
    /**
    * Refetches the observed query and returns a promise that resolves with
    * the resulting `QueryObserverResult`.
    * @param options - Set `cancelRefetch` to `false` to keep a running fetch instead of cancelling
    * it, and `throwOnError` to `true` to reject when the refetch fails.
    * @returns A promise that resolves with the result after the refetch.
    * @example
    * ```ts
    * const result = await observer.refetch({ cancelRefetch: false })
    * console.log(result.data)
    * ```
    */
    refetch({ ...options } = {}) {
      return this.fetch({ ...options });
    }
    /**
    * Fetches a query defined by the given options without affecting this
    * observer's own tracked query or result, and returns a promise that
    * resolves with the `QueryObserverResult` for that fetch. This is useful
    * for prefetching data that another observer (e.g. a query about to be
    * navigated to) will need, ahead of time.
    * @param options - The observer options of the query to fetch.
    * @returns A promise that resolves with the result for the fetched query.
    * @example
    * ```ts
    * const result = await observer.fetchOptimistic({
    *   queryKey: ['posts', 2],
    *   queryFn: () => fetchPost(2),
    * })
    * console.log(result.data)
    * ```
    */
    fetchOptimistic(options) {
      const defaultedOptions = this.#client.defaultQueryOptions(options);
      const query = this.#client.getQueryCache().build(this.#client, defaultedOptions);
      let unsubscribe = () => {
      };
      let resolveEarly;
      const cachePromise = new Promise((resolve2) => {
        resolveEarly = resolve2;
        unsubscribe = this.#client.getQueryCache().subscribe((event) => {
          if (event.type === "updated" && event.query.queryHash === query.queryHash && query.state.data !== void 0) {
            unsubscribe();
            resolve2(this.createResult(query, defaultedOptions));
          }
        });
      });
      return Promise.race([query.fetch(defaultedOptions).then(() => {
        const result = this.createResult(query, defaultedOptions);
        resolveEarly?.(result);
        return result;
      }).finally(() => {
        unsubscribe();
      }), cachePromise]);
    }
    /**
    * Fetches the observed query and updates the result once the fetch settles. Used by `refetch` and,
    * in `InfiniteQueryObserver`, to fetch more pages.
    * @param fetchOptions - Options for this fetch. `cancelRefetch` defaults to `true`.
    * @returns A promise that resolves with the updated result.
    */
    fetch(fetchOptions) {
      return this.#executeFetch({
        ...fetchOptions,
        cancelRefetch: fetchOptions.cancelRefetch ?? true
      }).then(() => {
        this.updateResult();
        return this.#currentResult;
      });
    }
    #executeFetch(fetchOptions) {
      this.#updateQuery();
      let promise = this.#currentQuery.fetch(this.options, fetchOptions);
      if (!fetchOptions?.throwOnError) promise = promise.catch(noop);
      return promise;
    }
    #shouldScheduleTimer(timeout) {
      return !isServer2() && resolveQueryValue(this.options.enabled, this.#currentQuery) !== false && isValidTimeout(timeout);
    }
    #updateStaleTimeout() {
      this.#clearStaleTimeout();
      const staleTime = resolveQueryValue(this.options.staleTime, this.#currentQuery);
      if (this.#currentResult.isStale || !this.#shouldScheduleTimer(staleTime)) return;
      const timeout = timeUntilStale(this.#currentResult.dataUpdatedAt, staleTime) + 1;
      this.#staleTimeoutId = timeoutManager.setTimeout(() => {
        if (!this.#currentResult.isStale) this.updateResult();
      }, timeout);
    }
    #computeRefetchInterval() {
      return resolveQueryValue(this.options.refetchInterval, this.#currentQuery) ?? false;
    }
    #updateRefetchInterval(nextInterval) {
      this.#clearRefetchInterval();
      this.#currentRefetchInterval = nextInterval;
      if (this.#currentRefetchInterval === 0 || !this.#shouldScheduleTimer(this.#currentRefetchInterval)) return;
      this.#refetchIntervalId = timeoutManager.setInterval(() => {
        if (this.options.refetchIntervalInBackground || focusManager.isFocused()) this.#executeFetch();
      }, this.#currentRefetchInterval);
    }
    #updateTimers() {
      this.#updateStaleTimeout();
      this.#updateRefetchInterval(this.#computeRefetchInterval());
    }
    #clearStaleTimeout() {
      if (this.#staleTimeoutId !== void 0) {
        timeoutManager.clearTimeout(this.#staleTimeoutId);
        this.#staleTimeoutId = void 0;
      }
    }
    #clearRefetchInterval() {
      if (this.#refetchIntervalId !== void 0) {
        timeoutManager.clearInterval(this.#refetchIntervalId);
        this.#refetchIntervalId = void 0;
      }
    }
    /**
    * Computes the result for a query and options from the query's state, applying `select`,
    * `placeholderData`, and the derived flags. Subclasses override it to add their own fields.
    * @param query - The query to compute the result for.
    * @param options - The observer options to compute the result with.
    * @returns The computed result.
    */
    createResult(query, options) {
      const prevQuery = this.#currentQuery;
      const prevOptions = this.options;
      const prevResult = this.#currentResult;
      const prevResultOptions = this.#currentResultOptions;
      const queryInitialState = query !== prevQuery ? query.state : this.#currentQueryInitialState;
      const { state } = query;
      let newState = { ...state };
      let isPlaceholderData = false;
      let data;
      if (options._optimisticResults) {
        const mounted = this.hasListeners();
        const fetchOnMount = !mounted && shouldFetchOnMount(query, options);
        const fetchOptionally = mounted && shouldFetchOptionally(query, prevQuery, options, prevOptions);
        if (fetchOnMount || fetchOptionally) newState = {
          ...newState,
          ...fetchState(state.data, query.options)
        };
        if (options._optimisticResults === "isRestoring") newState.fetchStatus = "idle";
      }
      let { error, errorUpdatedAt, status } = newState;
      data = newState.data;
      let skipSelect = false;
      if (options.placeholderData !== void 0 && data === void 0 && status === "pending") {
        let placeholderData;
        const isMemoizedPlaceholder = prevResult?.isPlaceholderData && options.placeholderData === prevResultOptions?.placeholderData;
        if (isMemoizedPlaceholder) {
          placeholderData = prevResult.data;
          skipSelect = true;
        } else placeholderData = typeof options.placeholderData === "function" ? options.placeholderData(this.#lastQueryWithDefinedData?.state.data, this.#lastQueryWithDefinedData) : options.placeholderData;
        if (isMemoizedPlaceholder || placeholderData !== void 0) {
          status = "success";
          data = replaceData(options.select && !skipSelect ? this.#selectInput : prevResult?.data, placeholderData, options);
          isPlaceholderData = true;
        }
      }
      if (options.select && data !== void 0 && !skipSelect) {
        if (data === this.#selectInput && options.select === this.#selectFn) data = this.#selectResult;
        else try {
          this.#selectFn = options.select;
          this.#selectInput = data;
          data = options.select(data);
          data = replaceData(prevResult?.data, data, options);
          this.#selectResult = data;
          this.#selectError = null;
        } catch (selectError) {
          this.#selectError = selectError;
        }
      } else if (data === void 0) {
        this.#selectInput = void 0;
        this.#selectError = null;
      }
      if (this.#selectError) {
        error = this.#selectError;
        data = this.#selectResult;
        errorUpdatedAt = prevResult?.error === error ? prevResult.errorUpdatedAt : Date.now();
        status = "error";
        isPlaceholderData = false;
      }
      const isFetching = newState.fetchStatus === "fetching";
      const isPending = status === "pending";
      const isError = status === "error";
      const isLoading = isPending && isFetching;
      const hasData = data !== void 0;
      return {
        status,
        fetchStatus: newState.fetchStatus,
        isPending,
        isSuccess: status === "success",
        isError,
        isInitialLoading: isLoading,
        isLoading,
        data,
        dataUpdatedAt: newState.dataUpdatedAt,
        error,
        errorUpdatedAt,
        failureCount: newState.fetchFailureCount,
        failureReason: newState.fetchFailureReason,
        errorUpdateCount: newState.errorUpdateCount,
        isFetched: query.isFetched(),
        isFetchedAfterMount: newState.dataUpdateCount > queryInitialState.dataUpdateCount || newState.errorUpdateCount > queryInitialState.errorUpdateCount,
        isFetching,
        isRefetching: isFetching && !isPending,
        isLoadingError: isError && !hasData,
        isPaused: newState.fetchStatus === "paused",
        isPlaceholderData,
        isRefetchError: isError && hasData,
        isStale: isStale(query, options),
        refetch: this.refetch,
        isEnabled: resolveQueryValue(options.enabled, query) !== false
      };
    }
    /**
    * Recomputes and stores the current result from the current query/options, notifying listeners
    * if it changed. Framework adapters call this right after subscribing to make sure no query
    * update was missed in the gap between creating the observer and subscribing to it.
    */
    updateResult() {
      const prevResult = this.#currentResult;
      const nextResult = this.createResult(this.#currentQuery, this.options);
      this.#currentResultOptions = this.options;
      if (this.#currentQuery.state.data !== void 0) this.#lastQueryWithDefinedData = this.#currentQuery;
      if (shallowEqualObjects(nextResult, prevResult)) return;
      this.#currentResult = nextResult;
      const shouldNotifyListeners = () => {
        if (!prevResult) return true;
        const { notifyOnChangeProps } = this.options;
        const notifyOnChangePropsValue = typeof notifyOnChangeProps === "function" ? notifyOnChangeProps() : notifyOnChangeProps;
        if (notifyOnChangePropsValue === "all" || !notifyOnChangePropsValue && !this.#trackedProps.size) return true;
        if (this.options.throwOnError && this.#currentResult.error !== prevResult.error) return true;
        for (const key of notifyOnChangePropsValue ?? this.#trackedProps) if (this.#currentResult[key] !== prevResult[key]) return true;
        return false;
      };
      const notifyListeners = shouldNotifyListeners();
      notifyManager.batch(() => {
        if (notifyListeners) this.listeners.forEach((listener) => {
          listener(this.#currentResult);
        });
        this.#client.getQueryCache().notify({
          query: this.#currentQuery,
          type: "observerResultsUpdated"
        });
      });
    }
    #updateQuery() {
      const query = this.#client.getQueryCache().build(this.#client, this.options);
      if (query === this.#currentQuery) return;
      const prevQuery = this.#currentQuery;
      this.#currentQuery = query;
      this.#currentQueryInitialState = query.state;
      if (this.hasListeners()) {
        prevQuery?.removeObserver(this);
        query.addObserver(this);
      }
    }
    /**
    * Updates the observer's result when the observed query changes, and reschedules its timers if it
    * has listeners.
    * @internal
    */
    onQueryUpdate() {
      this.updateResult();
      if (this.hasListeners()) this.#updateTimers();
    }
  };
  function shouldLoadOnMount(query, options) {
    return resolveQueryValue(options.enabled, query) !== false && query.state.data === void 0 && !(query.state.status === "error" && resolveQueryValue(options.retryOnMount, query) === false);
  }
  function shouldFetchOnMount(query, options) {
    return shouldLoadOnMount(query, options) || query.state.data !== void 0 && shouldFetchOn(query, options, options.refetchOnMount);
  }
  function shouldFetchOn(query, options, field) {
    if (resolveQueryValue(options.enabled, query) !== false && resolveQueryValue(options.staleTime, query) !== "static") {
      const value = resolveQueryValue(field, query);
      return value === "always" || value !== false && isStale(query, options);
    }
    return false;
  }
  function shouldFetchOptionally(query, prevQuery, options, prevOptions) {
    return (query !== prevQuery || resolveQueryValue(prevOptions.enabled, query) === false) && (!options.suspense || query.state.status !== "error") && isStale(query, options);
  }
  function isStale(query, options) {
    return resolveQueryValue(options.enabled, query) !== false && query.isStaleByTime(resolveQueryValue(options.staleTime, query));
  }

  // node_modules/@tanstack/query-core/build/modern/mutation.js
  var Mutation = class extends Removable {
    #client;
    #observers;
    #mutationCache;
    #retryer;
    constructor(config) {
      super();
      this.#client = config.client;
      this.mutationId = config.mutationId;
      this.#mutationCache = config.mutationCache;
      this.#observers = [];
      this.state = config.state || getDefaultState2();
      this.setOptions(config.options);
      this.scheduleGc();
    }
    /**
    * Replaces the mutation's options and applies their `gcTime`.
    * @internal
    * @param options - The new mutation options.
    */
    setOptions(options) {
      this.options = options;
      this.updateGcTime(this.options.gcTime);
    }
    /**
    * The `meta` object passed in the mutation's options, if any.
    * @returns The mutation's `meta`, or `undefined` if none was set.
    */
    get meta() {
      return this.options.meta;
    }
    /**
    * Subscribes an observer to the mutation and stops its garbage collection.
    * @internal
    * @param observer - The observer to add. Adding an observer that is already subscribed does
    * nothing.
    */
    addObserver(observer) {
      if (!this.#observers.includes(observer)) {
        this.#observers.push(observer);
        this.clearGcTimeout();
        this.#mutationCache.notify({
          type: "observerAdded",
          mutation: this,
          observer
        });
      }
    }
    /**
    * Unsubscribes an observer from the mutation.
    * @internal
    * @param observer - The observer to remove. Schedules garbage collection if the mutation
    * is still in the cache.
    */
    removeObserver(observer) {
      this.#observers = this.#observers.filter((x) => x !== observer);
      if (this.#mutationCache.has(this)) this.scheduleGc();
      this.#mutationCache.notify({
        type: "observerRemoved",
        mutation: this,
        observer
      });
    }
    optionalRemove() {
      if (!this.#observers.length) {
        if (this.state.status === "pending") this.scheduleGc();
        else this.#mutationCache.remove(this);
      }
    }
    /**
    * Resumes a mutation that is currently paused or was restored from a
    * dehydrated, still-`pending` state.
    *
    * - If this mutation has an active retryer (it paused mid-attempt, e.g. due
    *   to the network mode or scope-based queuing), its retryer is resumed.
    * - Otherwise, if the mutation's status is still `pending` (e.g. it was
    *   dehydrated while an attempt was in flight and never got a retryer in
    *   this instance), `execute` is called again with the last known variables.
    * - Otherwise the mutation has already settled and this resolves immediately
    *   without running anything again.
    * @returns A promise that settles with the resumed mutation: it rejects if the mutation fails.
    * It resolves immediately if the mutation has already settled.
    * @see {@link Mutation#execute}
    * @example
    * ```ts
    * // typically driven by reconnect handling, e.g. queryClient.resumePausedMutations()
    * const mutation = mutationCache.find({ mutationKey: ['addPost'] })
    * await mutation?.continue()
    * ```
    */
    continue() {
      return this.#retryer?.continue() ?? (this.state.status === "pending" ? this.execute(this.state.variables) : Promise.resolve());
    }
    /**
    * Runs the mutation function for the given variables through a retryer, and
    * drives the mutation's state and lifecycle callbacks through to settlement.
    *
    * If this mutation's state is already `pending` when `execute` is called
    * (i.e. it was restored, still in-flight, from a dehydrated state), the
    * `onMutate` step is skipped and a `continue` action is dispatched to
    * unpause it; otherwise a `pending` action is dispatched first, then the
    * mutation cache's `onMutate` and the mutation's own `onMutate` option are
    * awaited in that order, and the resulting context is stored.
    *
    * The mutation function is then run (subject to `retry`/`retryDelay`/
    * `networkMode`, and to the mutation cache's scope-based serialization).
    * On success, the cache's `onSuccess`/`onSettled` callbacks run before the
    * mutation's own `onSuccess`/`onSettled` options, a `success` action is
    * dispatched, and the resolved data is returned. On failure, the same
    * cache-then-option ordering is used for `onError`/`onSettled`, but each of
    * those four callbacks is individually caught so that a throwing callback
    * cannot mask the original error; an `error` action is then dispatched and
    * the original error is re-thrown.
    * @param variables - The variables passed to the `mutationFn`.
    * @returns A promise that resolves with the mutation's data, or rejects with its error.
    * @see {@link Mutation#continue}
    * @example
    * ```ts
    * // Called internally by `MutationObserver.mutate` and `Mutation.continue` —
    * // applications normally trigger mutations through those, not this method.
    * const data = await mutation.execute(variables)
    * ```
    */
    async execute(variables) {
      const onContinue = () => {
        this.#dispatch({ type: "continue" });
      };
      const mutationFnContext = {
        client: this.#client,
        meta: this.options.meta,
        mutationKey: this.options.mutationKey
      };
      const retryer = this.#retryer = createRetryer({
        fn: () => {
          if (!this.options.mutationFn) return Promise.reject(/* @__PURE__ */ new Error("No mutationFn found"));
          return this.options.mutationFn(variables, mutationFnContext);
        },
        onFail: (failureCount, error) => {
          this.#dispatch({
            type: "failed",
            failureCount,
            error
          });
        },
        onPause: () => {
          this.#dispatch({ type: "pause" });
        },
        onContinue,
        retry: this.options.retry ?? 0,
        retryDelay: this.options.retryDelay,
        networkMode: this.options.networkMode,
        canRun: () => this.#mutationCache.canRun(this)
      });
      const restored = this.state.status === "pending";
      const isPaused = !retryer.canStart();
      try {
        if (restored) onContinue();
        else {
          this.#dispatch({
            type: "pending",
            variables,
            isPaused
          });
          if (this.#mutationCache.config.onMutate) await this.#mutationCache.config.onMutate(variables, this, mutationFnContext);
          const context = await this.options.onMutate?.(variables, mutationFnContext);
          if (context !== this.state.context) this.#dispatch({
            type: "pending",
            context,
            variables,
            isPaused
          });
        }
        if (this.state.isPaused && retryer.canStart()) onContinue();
        const data = await retryer.start();
        await this.#mutationCache.config.onSuccess?.(data, variables, this.state.context, this, mutationFnContext);
        await this.options.onSuccess?.(data, variables, this.state.context, mutationFnContext);
        await this.#mutationCache.config.onSettled?.(data, null, this.state.variables, this.state.context, this, mutationFnContext);
        await this.options.onSettled?.(data, null, variables, this.state.context, mutationFnContext);
        this.#dispatch({
          type: "success",
          data
        });
        return data;
      } catch (error) {
        try {
          await this.#mutationCache.config.onError?.(error, variables, this.state.context, this, mutationFnContext);
        } catch (e) {
          Promise.reject(e);
        }
        try {
          await this.options.onError?.(error, variables, this.state.context, mutationFnContext);
        } catch (e) {
          Promise.reject(e);
        }
        try {
          await this.#mutationCache.config.onSettled?.(void 0, error, this.state.variables, this.state.context, this, mutationFnContext);
        } catch (e) {
          Promise.reject(e);
        }
        try {
          await this.options.onSettled?.(void 0, error, variables, this.state.context, mutationFnContext);
        } catch (e) {
          Promise.reject(e);
        }
        this.#dispatch({
          type: "error",
          error
        });
        throw error;
      } finally {
        if (this.#retryer === retryer) this.#retryer = void 0;
        this.#mutationCache.runNext(this);
      }
    }
    #dispatch(action) {
      const reducer = (state) => {
        switch (action.type) {
          case "failed":
            return {
              ...state,
              failureCount: action.failureCount,
              failureReason: action.error
            };
          case "pause":
            return {
              ...state,
              isPaused: true
            };
          case "continue":
            return {
              ...state,
              isPaused: false
            };
          case "pending":
            return {
              ...state,
              context: action.context,
              data: void 0,
              failureCount: 0,
              failureReason: null,
              error: null,
              isPaused: action.isPaused,
              status: "pending",
              variables: action.variables,
              submittedAt: Date.now()
            };
          case "success":
            return {
              ...state,
              data: action.data,
              failureCount: 0,
              failureReason: null,
              error: null,
              status: "success",
              isPaused: false
            };
          case "error":
            return {
              ...state,
              data: void 0,
              error: action.error,
              failureCount: state.failureCount + 1,
              failureReason: action.error,
              isPaused: false,
              status: "error"
            };
        }
      };
      this.state = reducer(this.state);
      notifyManager.batch(() => {
        this.#observers.forEach((observer) => {
          observer.onMutationUpdate(action);
        });
        this.#mutationCache.notify({
          mutation: this,
          type: "updated",
          action
        });
      });
    }
  };
  function getDefaultState2() {
    return {
      context: void 0,
      data: void 0,
      error: null,
      failureCount: 0,
      failureReason: null,
      isPaused: false,
      status: "idle",
      variables: void 0,
      submittedAt: 0
    };
  }

  // node_modules/@tanstack/query-core/build/modern/mutationCache.js
  var MutationCache = class extends Subscribable {
    #mutations;
    #scopes;
    #mutationId;
    constructor(config = {}) {
      super();
      this.config = config;
      this.#mutations = /* @__PURE__ */ new Set();
      this.#scopes = /* @__PURE__ */ new Map();
      this.#mutationId = 0;
    }
    /**
    * Creates a mutation and adds it to the cache.
    * @internal
    * @param client - The client the mutation belongs to, used to default its options.
    * @param options - The mutation options. They are defaulted with {@link
    * QueryClient#defaultMutationOptions}.
    * @param state - The initial state of the mutation, e.g. when restoring a dehydrated mutation.
    * @returns The new mutation, already added to the cache.
    */
    build(client2, options, state) {
      const mutation = new Mutation({
        client: client2,
        mutationCache: this,
        mutationId: ++this.#mutationId,
        options: client2.defaultMutationOptions(options),
        state
      });
      this.add(mutation);
      return mutation;
    }
    /**
    * Adds a mutation to the cache.
    * @internal
    * @param mutation - The mutation to add. If it has a `scope`, it is queued in that scope.
    */
    add(mutation) {
      this.#mutations.add(mutation);
      const scope = scopeFor(mutation);
      if (typeof scope === "string") {
        const scopedMutations = this.#scopes.get(scope);
        if (scopedMutations) scopedMutations.push(mutation);
        else this.#scopes.set(scope, [mutation]);
      }
      this.notify({
        type: "added",
        mutation
      });
    }
    /**
    * Removes a mutation from the cache and clears its garbage collection timer.
    * @internal
    * @param mutation - The mutation to remove, also from its scope's queue.
    */
    remove(mutation) {
      if (this.#mutations.delete(mutation)) {
        mutation.destroy();
        const scope = scopeFor(mutation);
        if (typeof scope === "string") {
          const scopedMutations = this.#scopes.get(scope);
          if (scopedMutations) {
            if (scopedMutations.length > 1) {
              const index = scopedMutations.indexOf(mutation);
              if (index !== -1) scopedMutations.splice(index, 1);
            } else if (scopedMutations[0] === mutation) this.#scopes.delete(scope);
          }
        }
      }
      this.notify({
        type: "removed",
        mutation
      });
    }
    /**
    * Checks whether this cache still holds the given mutation.
    * @internal
    * @param mutation - The mutation to check.
    * @returns Whether the mutation is in the cache.
    */
    has(mutation) {
      return this.#mutations.has(mutation);
    }
    /**
    * Checks whether a mutation can run now, given the other mutations in its `scope`.
    * @internal
    * @param mutation - The mutation to check.
    * @returns `true` if the mutation has no `scope`, or no other mutation in its scope is pending
    * ahead of it.
    */
    canRun(mutation) {
      const scope = scopeFor(mutation);
      if (typeof scope === "string") {
        const firstPendingMutation = this.#scopes.get(scope)?.find((m) => m.state.status === "pending");
        return !firstPendingMutation || firstPendingMutation === mutation;
      } else return true;
    }
    /**
    * Continues the next paused mutation in the same `scope` after a mutation finishes.
    * @internal
    * @param mutation - The mutation that finished.
    * @returns A promise that resolves once the next paused mutation in the same scope has continued,
    * or immediately if there is none.
    */
    runNext(mutation) {
      const scope = scopeFor(mutation);
      if (typeof scope === "string") return this.#scopes.get(scope)?.find((m) => m !== mutation && m.state.isPaused)?.continue() ?? Promise.resolve();
      else return Promise.resolve();
    }
    /**
    * Removes all mutations and clears their garbage collection timers.
    * Mutations that are already running continue to execute.
    * @example
    * ```ts
    * const mutationCache = queryClient.getMutationCache()
    *
    * mutationCache.clear()
    * ```
    */
    clear() {
      notifyManager.batch(() => {
        const mutations = this.getAll();
        this.#mutations.clear();
        this.#scopes.clear();
        mutations.forEach((mutation) => mutation.destroy());
        mutations.forEach((mutation) => {
          this.notify({
            type: "removed",
            mutation
          });
        });
      });
    }
    /**
    * Returns all mutations within the cache.
    *
    * This is not typically needed for most applications, but can come in handy when needing more
    * information about a mutation in rare scenarios.
    * @returns Every mutation in the cache.
    * @example
    * ```ts
    * const mutationCache = queryClient.getMutationCache()
    *
    * const mutations = mutationCache.getAll()
    * ```
    */
    getAll() {
      return Array.from(this.#mutations);
    }
    /**
    * A slightly more advanced method that can be used to get an existing mutation instance from
    * the cache. If the mutation does not exist, `undefined` is returned.
    *
    * This is not typically needed for most applications, but can come in handy when needing more
    * information about a mutation in rare scenarios.
    * @param filters - The filters to match. `exact` defaults to `true`.
    * @returns The first matching mutation, or `undefined`.
    * @see {@link MutationCache#findAll}
    * @example
    * ```ts
    * const mutationCache = queryClient.getMutationCache()
    *
    * const mutation = mutationCache.find({ mutationKey: ['addPost'] })
    * ```
    */
    find(filters) {
      const defaultedFilters = {
        exact: true,
        ...filters
      };
      return this.getAll().find((mutation) => matchMutation(defaultedFilters, mutation));
    }
    /**
    * An even more advanced method that can be used to get existing mutation instances from the
    * cache that match the given filters. If no mutations match, an empty array is returned.
    *
    * This is not typically needed for most applications, but can come in handy when needing more
    * information about mutations in rare scenarios.
    * @param filters - The filters to match. Without filters, every mutation is returned.
    * @returns The matching mutations.
    * @see {@link MutationCache#find}
    * @example
    * ```ts
    * const mutationCache = queryClient.getMutationCache()
    *
    * const mutations = mutationCache.findAll({ mutationKey: ['addPost'] })
    * ```
    */
    findAll(filters = {}) {
      return this.getAll().filter((mutation) => matchMutation(filters, mutation));
    }
    /**
    * Notifies every cache listener of an event, in one batch.
    * @internal
    * @param event - The event passed to every listener.
    */
    notify(event) {
      notifyManager.batch(() => {
        this.listeners.forEach((listener) => {
          listener(event);
        });
      });
    }
    /**
    * Continues every paused mutation, e.g. when the app comes back online.
    * @internal
    * @returns A promise that resolves once every paused mutation has continued and settled.
    */
    resumePausedMutations() {
      const pausedMutations = this.getAll().filter((x) => x.state.isPaused);
      return notifyManager.batch(() => Promise.all(pausedMutations.map((mutation) => mutation.continue().catch(noop))));
    }
  };
  function scopeFor(mutation) {
    return mutation.options.scope?.id;
  }

  // node_modules/@tanstack/query-core/build/modern/queryCache.js
  var QueryCache = class extends Subscribable {
    #queries;
    constructor(config = {}) {
      super();
      this.config = config;
      this.#queries = /* @__PURE__ */ new Map();
    }
    /**
    * Returns the existing `Query` instance for the given options' `queryKey`/`queryHash`, or
    * builds and adds a new one to the cache if none exists yet. Used by framework adapters and
    * plugins (e.g. broadcast/persistence) that need to get-or-create a `Query` directly, bypassing
    * the reactive `QueryObserver` machinery.
    * @param client - The client the query belongs to, used to default its options.
    * @param options - The query options, including the `queryKey`. A new query is created with the
    * options defaulted by {@link QueryClient#defaultQueryOptions}.
    * @param state - The initial state of a newly created query, e.g. when hydrating. Ignored if the
    * query already exists.
    * @returns The existing or newly created query.
    * @example
    * ```ts
    * const queryCache = queryClient.getQueryCache()
    *
    * const query = queryCache.build(queryClient, {
    *   queryKey: ['posts'],
    *   queryFn: fetchPosts,
    * })
    * ```
    */
    build(client2, options, state) {
      const queryKey = options.queryKey;
      const queryHash = options.queryHash ?? hashQueryKeyByOptions(queryKey, options);
      let query = this.get(queryHash);
      if (!query) {
        query = new Query({
          client: client2,
          queryKey,
          queryHash,
          options: client2.defaultQueryOptions(options),
          state,
          defaultOptions: client2.getQueryDefaults(queryKey)
        });
        this.add(query);
      }
      return query;
    }
    /**
    * Adds a query to the cache.
    * @internal
    * @param query - The query to add. If a query with the same hash is already cached, nothing
    * happens.
    */
    add(query) {
      if (!this.#queries.has(query.queryHash)) {
        this.#queries.set(query.queryHash, query);
        this.notify({
          type: "added",
          query
        });
      }
    }
    /**
    * Destroys the given `Query` and removes it from the cache, notifying subscribers with a
    * `'removed'` event. A no-op if the query is no longer the one currently stored under its hash
    * (e.g. it was already replaced). Used by plugins (e.g. the broadcast client) that mirror
    * removals across `QueryCache` instances.
    * @param query - The query to remove.
    * @example
    * ```ts
    * const queryCache = queryClient.getQueryCache()
    * const query = queryCache.find({ queryKey: ['posts'] })
    *
    * if (query) {
    *   queryCache.remove(query)
    * }
    * ```
    */
    remove(query) {
      if (this.#queries.get(query.queryHash) === query) {
        query.destroy();
        this.#queries.delete(query.queryHash);
        this.notify({
          type: "removed",
          query
        });
      }
    }
    /**
    * Removes all queries from the cache.
    * @example
    * ```ts
    * const queryCache = queryClient.getQueryCache()
    *
    * queryCache.clear()
    * ```
    */
    clear() {
      notifyManager.batch(() => {
        this.getAll().forEach((query) => {
          this.remove(query);
        });
      });
    }
    /**
    * Returns the `Query` instance stored under the given `queryHash`, or `undefined` if none
    * exists. Unlike {@link QueryCache#find}, this looks up by the already-computed hash rather
    * than by `QueryFilters`. Used by plugins (e.g. broadcast/hydration) that already have a hash
    * to look up directly.
    * @param queryHash - The hash of the query to look up.
    * @returns The query stored under the hash, or `undefined`.
    * @example
    * ```ts
    * const queryCache = queryClient.getQueryCache()
    * const queryHash = hashKey(['posts'])
    *
    * const query = queryCache.get(queryHash)
    * ```
    */
    get(queryHash) {
      return this.#queries.get(queryHash);
    }
    /**
    * Returns all queries within the cache.
    * @returns Every query in the cache.
    * @example
    * ```ts
    * const queryCache = queryClient.getQueryCache()
    *
    * const queries = queryCache.getAll()
    * ```
    */
    getAll() {
      return [...this.#queries.values()];
    }
    /**
    * A slightly more advanced method that can be used to get an existing query instance from the
    * cache. This instance not only contains all the state for the query, but all of the instances,
    * and underlying guts of the query as well. If the query does not exist, `undefined` is
    * returned.
    *
    * This is not typically needed for most applications, but can come in handy when needing more
    * information about a query in rare scenarios (e.g. looking at `query.state.dataUpdatedAt` to
    * decide whether a query is fresh enough to be used as an initial value).
    * @param filters - The filters to match, including the required `queryKey`. `exact` defaults to
    * `true`.
    * @returns The first matching query, or `undefined`.
    * @see {@link QueryCache#findAll}
    * @example
    * ```ts
    * const queryCache = queryClient.getQueryCache()
    *
    * const query = queryCache.find({ queryKey: ['posts'] })
    * ```
    */
    find(filters) {
      const defaultedFilters = {
        exact: true,
        ...filters
      };
      return this.getAll().find((query) => matchQuery(defaultedFilters, query));
    }
    /**
    * An even more advanced method that can be used to get existing query instances from the cache
    * that partially match a query key. If no queries match, an empty array is returned.
    *
    * This is not typically needed for most applications, but can come in handy when needing more
    * information about queries in rare scenarios.
    * @param filters - The filters to match. Without filters, every query is returned.
    * @returns The matching queries.
    * @see {@link QueryCache#find}
    * @example
    * ```ts
    * const queryCache = queryClient.getQueryCache()
    *
    * const queries = queryCache.findAll({ queryKey: ['posts'] })
    * ```
    */
    findAll(filters = {}) {
      const queries = this.getAll();
      return Object.keys(filters).length > 0 ? queries.filter((query) => matchQuery(filters, query)) : queries;
    }
    /**
    * Notifies every cache listener of an event, in one batch.
    * @internal
    * @param event - The event passed to every listener.
    */
    notify(event) {
      notifyManager.batch(() => {
        this.listeners.forEach((listener) => {
          listener(event);
        });
      });
    }
    /**
    * Calls {@link Query#onFocus} on every cached query, in one batch.
    * @internal
    */
    onFocus() {
      notifyManager.batch(() => {
        this.getAll().forEach((query) => {
          query.onFocus();
        });
      });
    }
    /**
    * Calls {@link Query#onOnline} on every cached query, in one batch.
    * @internal
    */
    onOnline() {
      notifyManager.batch(() => {
        this.getAll().forEach((query) => {
          query.onOnline();
        });
      });
    }
  };

  // node_modules/@tanstack/query-core/build/modern/queryClient.js
  var QueryClient = class {
    #queryCache;
    #mutationCache;
    #defaultOptions;
    #queryDefaults;
    #mutationDefaults;
    #mountCount;
    #unsubscribeFocus;
    #unsubscribeOnline;
    constructor(config = {}) {
      this.#queryCache = config.queryCache || new QueryCache();
      this.#mutationCache = config.mutationCache || new MutationCache();
      this.#defaultOptions = config.defaultOptions || {};
      this.#queryDefaults = /* @__PURE__ */ new Map();
      this.#mutationDefaults = /* @__PURE__ */ new Map();
      this.#mountCount = 0;
    }
    /**
    * Called by a framework adapter's `QueryClientProvider`-equivalent when it mounts, to start
    * listening for focus/online events and resume paused mutations. Ref-counted via an internal
    * mount count, so nested or multiple providers sharing the same `QueryClient` don't tear down
    * the shared listeners until the last one unmounts.
    */
    mount() {
      this.#mountCount++;
      if (this.#mountCount !== 1) return;
      this.#unsubscribeFocus = focusManager.subscribe(async (focused) => {
        if (focused) {
          await this.resumePausedMutations();
          this.#queryCache.onFocus();
        }
      });
      this.#unsubscribeOnline = onlineManager.subscribe(async (online) => {
        if (online) {
          await this.resumePausedMutations();
          this.#queryCache.onOnline();
        }
      });
    }
    /**
    * The inverse of {@link QueryClient#mount} — called by a framework adapter's
    * `QueryClientProvider`-equivalent when it unmounts. Only tears down the focus/online
    * listeners once the mount count returns to `0`.
    */
    unmount() {
      this.#mountCount--;
      if (this.#mountCount !== 0) return;
      this.#unsubscribeFocus?.();
      this.#unsubscribeFocus = void 0;
      this.#unsubscribeOnline?.();
      this.#unsubscribeOnline = void 0;
    }
    /**
    * Returns the number of queries in the cache that are currently fetching, optionally
    * matching a set of filters. This includes background-fetching, loading new pages, and
    * loading more infinite query results.
    * @param filters - Narrows down which fetching queries are counted. Without filters, every
    * fetching query is counted.
    * @returns The number of matching queries whose `fetchStatus` is `'fetching'`.
    * @example
    * ```ts
    * if (queryClient.isFetching()) {
    *   console.log('At least one query is fetching!')
    * }
    * ```
    */
    isFetching(filters) {
      return this.#queryCache.findAll({
        ...filters,
        fetchStatus: "fetching"
      }).length;
    }
    /**
    * Returns the number of mutations in the cache that are currently pending, optionally
    * matching a set of filters.
    * @param filters - Narrows down which pending mutations are counted. Without filters, every
    * pending mutation is counted.
    * @returns The number of matching mutations whose `status` is `'pending'`.
    * @example
    * ```ts
    * if (queryClient.isMutating()) {
    *   console.log('At least one mutation is pending!')
    * }
    * ```
    */
    isMutating(filters) {
      return this.#mutationCache.findAll({
        ...filters,
        status: "pending"
      }).length;
    }
    /**
    * Imperative (non-reactive) way to retrieve data for a QueryKey.
    * Should only be used in callbacks or functions where reading the latest data is necessary, e.g. for optimistic updates.
    *
    * Hint: Do not use this function inside a component, because it won't receive updates.
    * Use `useQuery` to create a `QueryObserver` that subscribes to changes.
    * @param queryKey - The query key of the query to read.
    * @returns The cached data for the query, or `undefined` if no query with this key has been observed yet.
    * @see {@link QueryClient#getQueriesData}
    */
    getQueryData(queryKey) {
      const options = this.defaultQueryOptions({ queryKey });
      return this.#queryCache.get(options.queryHash)?.state.data;
    }
    /**
    * Returns the cached data of a query, or fetches it if there is none. With `revalidateIfStale`,
    * stale cached data is also refetched in the background.
    * @param options - The query options. If the query has no cached data yet, it is fetched with
    * these options.
    * @returns A promise that resolves to the cached data, or to the fetched data if nothing was
    * cached yet.
    * @deprecated Use queryClient.query({ ...options, staleTime: 'static' }) instead. This method will be removed in the next major version.
    */
    ensureQueryData(options) {
      const defaultedOptions = this.defaultQueryOptions(options);
      const query = this.#queryCache.build(this, defaultedOptions);
      const cachedData = query.state.data;
      if (cachedData === void 0) return this.fetchQuery(options);
      if (options.revalidateIfStale && query.isStaleByTime(resolveQueryValue(defaultedOptions.staleTime, query))) this.prefetchQuery(defaultedOptions);
      return Promise.resolve(cachedData);
    }
    /**
    * Imperative (non-reactive) way to retrieve the cached data of multiple queries at once.
    * Only queries matching the given filters are returned; if none match, an empty array is
    * returned.
    *
    * Because the matched queries can hold data of different shapes (e.g. a broad filter can match
    * queries with unrelated data types), the `TQueryFnData` generic defaults to `unknown` rather
    * than being inferred. Passing a more specific type is a convenience for call sites that know
    * every matched query holds the same shape — it is not checked against the actual cache
    * contents.
    * @param filters - The filters that select which queries to read.
    * @returns An array of query key and data pairs. The data is `undefined` for a query with no cached data.
    * @see {@link QueryClient#getQueryData}
    * @example
    * ```ts
    * const data = queryClient.getQueriesData({ queryKey: ['posts'] })
    * ```
    */
    getQueriesData(filters) {
      return this.#queryCache.findAll(filters).map(({ queryKey, state }) => {
        return [queryKey, state.data];
      });
    }
    /**
    * Synchronous way to immediately update a query's cached data. If the updater (or the value
    * passed) resolves to `undefined`, the cache is left untouched and no query is created;
    * otherwise, if the query does not exist yet, it will be created. To update multiple queries
    * at once by partially matching query keys, use {@link QueryClient#setQueriesData} instead.
    *
    * Updates must be performed immutably: do not mutate `oldData`, or data previously retrieved
    * via {@link QueryClient#getQueryData}, in place.
    * @param queryKey - The query key to set data for.
    * @param updater - Either the new data, or a function that receives the current data (which
    * may be `undefined`) and returns the new data. The new data can be `null` if the query data
    * type includes `null`.
    * @param options - Set `updatedAt` to override the timestamp the written data is recorded with.
    * @returns The data that was written, or `undefined` if the updater returned `undefined` — in that case
    * the write is skipped and the cache is left unchanged.
    * @example
    * ```ts
    * queryClient.setQueryData(['posts'], newPosts)
    *
    * // Or, using an updater function that receives the current data:
    * queryClient.setQueryData(['posts'], (oldPosts) => [...oldPosts, newPost])
    * ```
    */
    setQueryData(queryKey, updater, options) {
      const defaultedOptions = this.defaultQueryOptions({ queryKey });
      const prevData = this.#queryCache.get(defaultedOptions.queryHash)?.state.data;
      const data = functionalUpdate(updater, prevData);
      if (data === void 0) return;
      return this.#queryCache.build(this, defaultedOptions).setData(data, {
        ...options,
        manual: true
      });
    }
    /**
    * Synchronous way to immediately update the cached data of multiple queries at once, using
    * filters or partial query key matching. Only queries that already exist and match the given
    * filters are updated; no new cache entries are created. Internally this calls
    * {@link QueryClient#setQueryData} for each matching query.
    * @param filters - The filters that select which existing queries to update.
    * @param updater - Either the new data, or a function that receives each matched query's current
    * data (which may be `undefined`) and returns the new data.
    * @param options - Set `updatedAt` to override the timestamp the written data is recorded with.
    * @returns One `[queryKey, data]` tuple per matched query, in the same shape and with the same
    * `undefined` case as {@link QueryClient#setQueryData}.
    * @example
    * ```ts
    * queryClient.setQueriesData({ queryKey: ['posts'] }, (oldPosts) =>
    *   oldPosts ? oldPosts.filter((post) => post.id !== deletedId) : oldPosts,
    * )
    * ```
    */
    setQueriesData(filters, updater, options) {
      return notifyManager.batch(() => this.#queryCache.findAll(filters).map(({ queryKey }) => [queryKey, this.setQueryData(queryKey, updater, options)]));
    }
    /**
    * Imperative (non-reactive) way to retrieve an existing query's state. If the query does not
    * exist, `undefined` is returned.
    * @param queryKey - The query key of the query to read.
    * @returns The query's state, or `undefined` if no query with this key exists.
    * @example
    * ```ts
    * const state = queryClient.getQueryState(['posts'])
    * console.log(state?.dataUpdatedAt)
    * ```
    */
    getQueryState(queryKey) {
      const options = this.defaultQueryOptions({ queryKey });
      return this.#queryCache.get(options.queryHash)?.state;
    }
    /**
    * Removes queries from the cache that match the given filters. Unlike
    * {@link QueryClient#invalidateQueries} or {@link QueryClient#refetchQueries}, this removes
    * matching queries from the cache instead of refetching them. Without filters, every query in
    * the cache is removed.
    * @param filters - The filters that select which queries to remove. Without filters, every query
    * is removed.
    * @example
    * ```ts
    * queryClient.removeQueries({ queryKey: ['posts'], exact: true })
    * ```
    */
    removeQueries(filters) {
      const queryCache = this.#queryCache;
      notifyManager.batch(() => {
        queryCache.findAll(filters).forEach((query) => {
          queryCache.remove(query);
        });
      });
    }
    /**
    * Resets queries matching the given filters back to their initial state (e.g. any
    * `initialData`), notifying subscribers rather than removing them. Active queries among the
    * matched set are then refetched, and the returned promise resolves once that refetch settles.
    * @param filters - The filters that select which queries to reset. Without filters, every query
    * is reset.
    * @param options - Passed to the refetch of the active matched queries, e.g. `cancelRefetch` and
    * `throwOnError`.
    * @returns A promise that resolves once the refetch of the active matched queries settles.
    * @example
    * ```ts
    * await queryClient.resetQueries({ queryKey: ['posts'], exact: true })
    * ```
    */
    resetQueries(filters, options) {
      const queryCache = this.#queryCache;
      return notifyManager.batch(() => {
        const matched = queryCache.findAll(filters);
        const queriesToRefetch = new Set(matched);
        matched.forEach((query) => {
          query.reset();
        });
        return this.refetchQueries({
          type: "active",
          predicate: (query) => queriesToRefetch.has(query)
        }, options);
      });
    }
    /**
    * Cancels outgoing fetches for queries matching the given filters. Most useful when performing
    * optimistic updates, since any outgoing refetch that resolves afterwards would otherwise
    * overwrite the optimistic update. By default (`revert: true`), a cancelled query's data is
    * reverted to its state before the outgoing fetch started.
    *
    * The returned promise never rejects, even if individual cancellations fail.
    * @param filters - The filters that select which queries to cancel. Without filters, every query
    * is cancelled.
    * @param cancelOptions - Passed to each matched query's cancellation. `revert` defaults to
    * `true`.
    * @returns A promise that resolves once every cancellation has settled.
    * @example
    * ```ts
    * await queryClient.cancelQueries({ queryKey: ['posts'], exact: true })
    * ```
    */
    cancelQueries(filters, cancelOptions = {}) {
      const defaultedCancelOptions = {
        revert: true,
        ...cancelOptions
      };
      const promises = notifyManager.batch(() => this.#queryCache.findAll(filters).map((query) => query.cancel(defaultedCancelOptions)));
      return Promise.all(promises).then(noop).catch(noop);
    }
    /**
    * Marks queries matching the given filters as invalidated. Unlike
    * {@link QueryClient#removeQueries}, invalidated queries stay in the cache.
    *
    * Unless `filters.refetchType` is `'none'`, matching queries are then refetched via
    * {@link QueryClient#refetchQueries}, using `filters.refetchType` if set, otherwise
    * `filters.type`, otherwise `'active'`.
    * @param filters - The filters that select which queries to invalidate, plus `refetchType` to
    * control which of them to refetch afterwards. Without filters, every query is invalidated.
    * @param options - Passed to {@link QueryClient#refetchQueries}, e.g. `cancelRefetch` and
    * `throwOnError`.
    * @returns A promise that resolves once the refetch settles, or immediately if `refetchType` is
    * `'none'`.
    * @example
    * ```ts
    * await queryClient.invalidateQueries({ queryKey: ['posts'], refetchType: 'active' })
    * ```
    */
    invalidateQueries(filters, options = {}) {
      return notifyManager.batch(() => {
        this.#queryCache.findAll(filters).forEach((query) => {
          query.invalidate();
        });
        if (filters?.refetchType === "none") return Promise.resolve();
        return this.refetchQueries({
          ...filters,
          type: filters?.refetchType ?? filters?.type ?? "active"
        }, options);
      });
    }
    /**
    * Refetches queries matching the given filters, regardless of whether they are stale. Without
    * filters, every query in the cache is refetched. Queries that are disabled, or static (only
    * have observers with a static `staleTime`), are never refetched.
    *
    * By default (`cancelRefetch: true`), a currently running fetch is cancelled before the new
    * one starts. The returned promise does not reject on individual query failures unless
    * `throwOnError` is `true`.
    *
    * Initially paused fetches do not delay the returned promise. Their later errors are handled
    * even when `throwOnError` is `true`.
    * @param filters - The filters that select which queries to refetch. Without filters, every query
    * in the cache is included.
    * @param options - Set `cancelRefetch` to `false` to keep a running fetch instead of cancelling
    * it, and `throwOnError` to `true` to reject when a refetch that was not initially paused fails.
    * @returns A promise that resolves once all matching refetches that were not initially paused
    * have settled.
    * @example
    * ```ts
    * // refetch all active queries partially matching a query key:
    * await queryClient.refetchQueries({ queryKey: ['posts'], type: 'active' })
    * ```
    */
    refetchQueries(filters, options = {}) {
      const fetchOptions = {
        ...options,
        cancelRefetch: options.cancelRefetch ?? true
      };
      const promises = notifyManager.batch(() => this.#queryCache.findAll(filters).filter((query) => !query.isDisabled() && !query.isStatic()).map((query) => {
        let promise = query.fetch(void 0, fetchOptions);
        const isPaused = query.state.fetchStatus === "paused";
        if (!fetchOptions.throwOnError || isPaused) promise = promise.catch(noop);
        return isPaused ? Promise.resolve() : promise;
      }));
      return Promise.all(promises).then(noop);
    }
    /**
    * Asynchronous method to fetch and cache a query, resolving with the data or throwing with
    * the error.
    *
    * If the query already exists in the cache and its data is not stale (per the given
    * `staleTime`), the cached data is returned without fetching. Otherwise, the query is fetched
    * and the promise resolves once the fetch settles. If a `select` function is provided, it is
    * applied to the data in both cases (cached or freshly fetched) before it is returned.
    *
    * Unlike a reactive observer, retries are disabled by default here (`retry: false`) unless
    * explicitly configured, since there is no component to catch a thrown error and retry through
    * re-render.
    *
    * The accepted options are `QueryObserverOptions` minus the fields that only make sense for a
    * reactive observer — `enabled`, `refetchInterval`, `refetchIntervalInBackground`,
    * `refetchOnWindowFocus`, `refetchOnReconnect`, `refetchOnMount`, `retryOnMount`,
    * `notifyOnChangeProps`, `throwOnError`, `suspense`, and `placeholderData` are not part of this
    * method's options.
    *
    * This method replaces the deprecated `fetchQuery`, and — combined with
    * `{ staleTime: 'static' }` — the deprecated `ensureQueryData`.
    * @param options - The query options, including the `queryKey` and the `queryFn` used if the
    * query needs to fetch.
    * @returns A promise that resolves to the data, or to the result of `select` if provided. It
    * rejects with the error from the fetch or from `select`.
    * @example
    * ```ts
    * try {
    *   const data = await queryClient.query({ queryKey, queryFn, staleTime: 10000 })
    * } catch (error) {
    *   console.log(error)
    * }
    * ```
    */
    async query(options) {
      const defaultedOptions = this.defaultQueryOptions(options);
      if (defaultedOptions.retry === void 0) defaultedOptions.retry = false;
      const query = this.#queryCache.build(this, defaultedOptions);
      const queryData = query.isStaleByTime(resolveQueryValue(defaultedOptions.staleTime, query)) ? await query.fetch(defaultedOptions) : query.state.data;
      const select = defaultedOptions.select;
      if (select) return select(queryData);
      return queryData;
    }
    /**
    * Fetches and caches a query, or returns its cached data if it isn't stale. Unlike in observers,
    * the fetch isn't retried unless `retry` is set.
    * @param options - The query options, including the `queryKey` and the `queryFn` used if the
    * query needs to fetch.
    * @returns A promise that resolves to the cached or fetched data, or rejects with the fetch
    * error.
    * @deprecated Use queryClient.query(options) instead. This method will be removed in the next major version.
    */
    fetchQuery(options) {
      const defaultedOptions = this.defaultQueryOptions(options);
      if (defaultedOptions.retry === void 0) defaultedOptions.retry = false;
      const query = this.#queryCache.build(this, defaultedOptions);
      return query.isStaleByTime(resolveQueryValue(defaultedOptions.staleTime, query)) ? query.fetch(defaultedOptions) : Promise.resolve(query.state.data);
    }
    /**
    * Fetches and caches a query like {@link QueryClient#fetchQuery}, but ignores the result and any
    * error.
    * @param options - The query options, including the `queryKey` and the `queryFn` used if the
    * query needs to fetch.
    * @returns A promise that resolves once the fetch settles. It never rejects.
    * @deprecated Use queryClient.query(options) instead. You can swallow errors with `.catch(noop)`. This method will be removed in the next major version.
    */
    prefetchQuery(options) {
      return this.fetchQuery(options).then(noop).catch(noop);
    }
    /**
    * Asynchronous method to fetch and cache an infinite query, resolving with an
    * {@link InfiniteData} object or throwing with the error.
    *
    * Requires `initialPageParam` and `getNextPageParam`. Use `pages` to specify how many
    * pages to fetch. If you omit `pages`, the client fetches up to the number of cached
    * pages, or one page if the cache has no pages.
    *
    * This method replaces the deprecated `fetchInfiniteQuery`, and — combined with
    * `{ staleTime: 'static' }` — the deprecated `ensureInfiniteQueryData`.
    * @param options - The query to fetch and the options that control which pages to fetch.
    * @returns A promise that resolves to the {@link InfiniteData}, or to the result of `select` if
    * provided. It rejects with the error from the fetch or from `select`.
    * @example
    * ```ts
    * try {
    *   const data = await queryClient.infiniteQuery({
    *     queryKey,
    *     queryFn,
    *     initialPageParam: 0,
    *     getNextPageParam: (lastPage) => lastPage.nextCursor,
    *   })
    *   console.log(data.pages)
    * } catch (error) {
    *   console.log(error)
    * }
    * ```
    */
    infiniteQuery(options) {
      options._type = "infinite";
      return this.query(options);
    }
    /**
    * Fetches and caches an infinite query, or returns its cached data if it isn't stale.
    * @param options - The infinite query options, including `initialPageParam` and `getNextPageParam`.
    * @returns A promise that resolves to the cached or fetched {@link InfiniteData}, or rejects with
    * the fetch error.
    * @deprecated Use queryClient.infiniteQuery(options) instead. This method will be removed in the next major version.
    */
    fetchInfiniteQuery(options) {
      options._type = "infinite";
      return this.fetchQuery(options);
    }
    /**
    * Fetches and caches an infinite query like {@link QueryClient#fetchInfiniteQuery}, but ignores
    * the result and any error.
    * @param options - The infinite query options, including `initialPageParam` and `getNextPageParam`.
    * @returns A promise that resolves once the fetch settles. It never rejects.
    * @deprecated Use queryClient.infiniteQuery(options) instead. You can swallow errors with `.catch(noop)`. This method will be removed in the next major version.
    */
    prefetchInfiniteQuery(options) {
      return this.fetchInfiniteQuery(options).then(noop).catch(noop);
    }
    /**
    * Returns the cached data of an infinite query, or fetches it if there is none. With
    * `revalidateIfStale`, stale cached data is also refetched in the background.
    * @param options - The infinite query options, including `initialPageParam` and `getNextPageParam`.
    * @returns A promise that resolves to the cached {@link InfiniteData}, or to the fetched data if
    * nothing was cached yet.
    * @deprecated Use queryClient.infiniteQuery({ ...options, staleTime: 'static' }) instead. This method will be removed in the next major version.
    */
    ensureInfiniteQueryData(options) {
      options._type = "infinite";
      return this.ensureQueryData(options);
    }
    /**
    * Resumes mutations that were paused because there was no network connection. Does nothing
    * (resolving immediately) if the client is currently offline.
    * @returns A promise that resolves once the resumed mutations have settled.
    * @example
    * ```ts
    * import { QueryClient } from '@tanstack/query-core'
    *
    * const queryClient = new QueryClient()
    * await queryClient.resumePausedMutations()
    * ```
    */
    resumePausedMutations() {
      if (onlineManager.isOnline()) return this.#mutationCache.resumePausedMutations();
      return Promise.resolve();
    }
    /**
    * Returns the query cache this client is connected to.
    * @returns The {@link QueryCache} instance.
    * @example
    * ```ts
    * import { QueryClient } from '@tanstack/query-core'
    *
    * const queryClient = new QueryClient()
    * const queryCache = queryClient.getQueryCache()
    * const queries = queryCache.findAll({ queryKey: ['posts'] })
    * ```
    */
    getQueryCache() {
      return this.#queryCache;
    }
    /**
    * Returns the mutation cache this client is connected to.
    * @returns The {@link MutationCache} instance.
    * @example
    * ```ts
    * import { QueryClient } from '@tanstack/query-core'
    *
    * const queryClient = new QueryClient()
    * const mutationCache = queryClient.getMutationCache()
    * const mutations = mutationCache.findAll({ status: 'pending' })
    * ```
    */
    getMutationCache() {
      return this.#mutationCache;
    }
    /**
    * Returns the default options that were set when creating the client, or via
    * {@link QueryClient#setDefaultOptions}.
    * @returns The client's current default options.
    * @example
    * ```ts
    * import { QueryClient } from '@tanstack/query-core'
    *
    * const queryClient = new QueryClient()
    * const defaultOptions = queryClient.getDefaultOptions()
    * ```
    */
    getDefaultOptions() {
      return this.#defaultOptions;
    }
    /**
    * Dynamically sets the default options for this client, overwriting any previously defined
    * default options.
    * @param options - The new default options for queries and mutations.
    * @see {@link QueryClient#getDefaultOptions}
    * @example
    * ```ts
    * import { QueryClient } from '@tanstack/query-core'
    *
    * const queryClient = new QueryClient()
    * queryClient.setDefaultOptions({
    *   queries: {
    *     staleTime: Infinity,
    *   },
    * })
    * ```
    */
    setDefaultOptions(options) {
      this.#defaultOptions = options;
    }
    /**
    * Sets default options for queries whose query key partially matches the given `queryKey`.
    *
    * If several registered query defaults match a given query key, they are merged together in
    * registration order by {@link QueryClient#getQueryDefaults}, so register defaults from the
    * most generic key to the least generic one — more specific defaults should be registered
    * after more generic ones so they take precedence.
    * @param queryKey - The query key that query keys are partially matched against.
    * @param options - The default options applied to matching queries.
    * @example
    * ```ts
    * queryClient.setQueryDefaults(['posts'], { queryFn: fetchPosts })
    *
    * await queryClient.query({ queryKey: ['posts'] })
    * ```
    */
    setQueryDefaults(queryKey, options) {
      this.#queryDefaults.set(hashKey(queryKey), {
        queryKey,
        defaultOptions: options
      });
    }
    /**
    * Returns the default options registered for queries whose query key partially matches the
    * given `queryKey`, via {@link QueryClient#setQueryDefaults}. If multiple registered defaults
    * match, they are merged together in registration order.
    * @param queryKey - The query key to look up registered defaults for.
    * @returns The merged default options of every registration that matches, or an empty object if
    * none match.
    * @example
    * ```ts
    * const defaultOptions = queryClient.getQueryDefaults(['posts'])
    * ```
    */
    getQueryDefaults(queryKey) {
      const defaults = [...this.#queryDefaults.values()];
      const result = {};
      defaults.forEach((queryDefault) => {
        if (partialMatchKey(queryKey, queryDefault.queryKey)) Object.assign(result, queryDefault.defaultOptions);
      });
      return result;
    }
    /**
    * Sets default options for mutations whose mutation key partially matches the given
    * `mutationKey`. As with {@link QueryClient#setQueryDefaults}, the order of registration
    * matters when several registered defaults match the same mutation key.
    * @param mutationKey - The mutation key that mutation keys are partially matched against.
    * @param options - The default options applied to matching mutations.
    * @see {@link QueryClient#getMutationDefaults}
    * @example
    * ```ts
    * queryClient.setMutationDefaults(['addPost'], { mutationFn: addPost })
    * ```
    */
    setMutationDefaults(mutationKey, options) {
      this.#mutationDefaults.set(hashKey(mutationKey), {
        mutationKey,
        defaultOptions: options
      });
    }
    /**
    * Returns the default options registered for mutations whose mutation key partially matches
    * the given `mutationKey`, via {@link QueryClient#setMutationDefaults}. If multiple registered
    * defaults match, they are merged together in registration order.
    * @param mutationKey - The mutation key to look up registered defaults for.
    * @returns The merged default options of every registration that matches, or an empty object if
    * none match.
    * @example
    * ```ts
    * const defaultOptions = queryClient.getMutationDefaults(['addPost'])
    * ```
    */
    getMutationDefaults(mutationKey) {
      const defaults = [...this.#mutationDefaults.values()];
      const result = {};
      defaults.forEach((queryDefault) => {
        if (partialMatchKey(mutationKey, queryDefault.mutationKey)) Object.assign(result, queryDefault.defaultOptions);
      });
      return result;
    }
    /**
    * Called by framework adapters (e.g. inside `useQuery`) to resolve the options passed by the
    * caller into their final, defaulted form: merging the client's own `defaultOptions.queries`,
    * then `queryClient.setQueryDefaults` for the given `queryKey`, then the caller's options on
    * top. A no-op if the options are already defaulted (`_defaulted: true`).
    * @param options - The query options passed by the caller.
    * @returns The defaulted options, with `queryHash` and dependent defaults (e.g.
    * `refetchOnReconnect`) filled in.
    */
    defaultQueryOptions(options) {
      if (options._defaulted) return options;
      const defaultedOptions = {
        ...this.#defaultOptions.queries,
        ...this.getQueryDefaults(options.queryKey),
        ...options,
        _defaulted: true
      };
      if (!defaultedOptions.queryHash) defaultedOptions.queryHash = hashQueryKeyByOptions(defaultedOptions.queryKey, defaultedOptions);
      if (defaultedOptions.refetchOnReconnect === void 0) defaultedOptions.refetchOnReconnect = defaultedOptions.networkMode !== "always";
      if (defaultedOptions.throwOnError === void 0) defaultedOptions.throwOnError = !!defaultedOptions.suspense;
      if (!defaultedOptions.networkMode && defaultedOptions.persister) defaultedOptions.networkMode = "offlineFirst";
      if (defaultedOptions.queryFn === skipToken) defaultedOptions.enabled = false;
      return defaultedOptions;
    }
    /**
    * The mutation counterpart of {@link QueryClient#defaultQueryOptions}. Called by framework
    * adapters (e.g. inside `useMutation`) to merge the client's `defaultOptions.mutations`, then
    * `queryClient.setMutationDefaults` for the given `mutationKey`, then the caller's options on
    * top. A no-op if the options are already defaulted (`_defaulted: true`).
    * @param options - The mutation options passed by the caller.
    * @returns The defaulted options.
    */
    defaultMutationOptions(options) {
      if (options?._defaulted) return options;
      return {
        ...this.#defaultOptions.mutations,
        ...options?.mutationKey && this.getMutationDefaults(options.mutationKey),
        ...options,
        _defaulted: true
      };
    }
    /**
    * Clears both the query cache and the mutation cache this client is connected to.
    * This clears their garbage collection timers and cancels in-flight query fetches.
    * Running mutations continue to execute.
    * @example
    * ```ts
    * import { QueryClient } from '@tanstack/query-core'
    *
    * const queryClient = new QueryClient()
    * queryClient.clear()
    * ```
    */
    clear() {
      this.#queryCache.clear();
      this.#mutationCache.clear();
    }
  };

  // node_modules/@tanstack/react-query/build/modern/errorBoundaryUtils.js
  var React4 = __toESM(require_dashboard_react(), 1);
  var ensurePreventErrorBoundaryRetry = (options, errorResetBoundary, query) => {
    const throwOnError = query?.state.status === "error" && typeof options.throwOnError === "function" ? shouldThrowError(options.throwOnError, [query.state.error, query]) : options.throwOnError;
    if (options.suspense || throwOnError) {
      if (!errorResetBoundary.isReset()) options.retryOnMount = false;
    }
  };
  var useClearResetErrorBoundary = (errorResetBoundary) => {
    React4.useEffect(() => {
      errorResetBoundary.clearReset();
    }, [errorResetBoundary]);
  };
  var getHasError = ({ result, errorResetBoundary, throwOnError, query, suspense }) => {
    return result.isError && !errorResetBoundary.isReset() && !result.isFetching && query && (suspense && result.data === void 0 || shouldThrowError(throwOnError, [result.error, query]));
  };

  // node_modules/@tanstack/react-query/build/modern/suspense.js
  var ensureSuspenseTimers = (defaultedOptions) => {
    if (defaultedOptions.suspense) {
      const MIN_SUSPENSE_TIME_MS = 1e3;
      const clamp = (value) => value === "static" ? value : Math.max(value ?? MIN_SUSPENSE_TIME_MS, MIN_SUSPENSE_TIME_MS);
      const originalStaleTime = defaultedOptions.staleTime;
      defaultedOptions.staleTime = typeof originalStaleTime === "function" ? (...args) => clamp(originalStaleTime(...args)) : clamp(originalStaleTime);
      if (typeof defaultedOptions.gcTime === "number") defaultedOptions.gcTime = Math.max(defaultedOptions.gcTime, MIN_SUSPENSE_TIME_MS);
    }
  };
  var shouldSuspend = (defaultedOptions, result) => defaultedOptions?.suspense && result.isPending;
  var fetchOptimistic = (defaultedOptions, observer, errorResetBoundary) => observer.fetchOptimistic(defaultedOptions).catch(() => {
    errorResetBoundary.clearReset();
  });

  // node_modules/@tanstack/react-query/build/modern/useBaseQuery.js
  var React5 = __toESM(require_dashboard_react(), 1);
  function useBaseQuery(options, Observer, queryClient) {
    if (false) {
      if (typeof options !== "object" || Array.isArray(options)) throw new Error('Bad argument type. Starting with v5, only the "Object" form is allowed when calling query related functions. Please use the error stack to find the culprit call. More info here: https://tanstack.com/query/latest/docs/react/guides/migrating-to-v5#supports-a-single-signature-one-object');
    }
    const isRestoring = useIsRestoring();
    const errorResetBoundary = useQueryErrorResetBoundary();
    const client2 = useQueryClient(queryClient);
    const defaultedOptions = client2.defaultQueryOptions(options);
    const query = client2.getQueryCache().get(defaultedOptions.queryHash);
    if (false) {
      if (!defaultedOptions.queryFn) console.error(`[${defaultedOptions.queryHash}]: No queryFn was passed as an option, and no default queryFn was found. The queryFn parameter is only optional when using a default queryFn. More info here: https://tanstack.com/query/latest/docs/framework/react/guides/default-query-function`);
    }
    const subscribed = options.subscribed !== false;
    defaultedOptions._optimisticResults = isRestoring ? "isRestoring" : subscribed ? "optimistic" : void 0;
    ensureSuspenseTimers(defaultedOptions);
    ensurePreventErrorBoundaryRetry(defaultedOptions, errorResetBoundary, query);
    useClearResetErrorBoundary(errorResetBoundary);
    const [observer] = React5.useState(() => new Observer(client2, defaultedOptions));
    const result = observer.getOptimisticResult(defaultedOptions);
    React5.useEffect(() => {
      observer.setOptions(defaultedOptions);
    }, [defaultedOptions, observer]);
    const shouldSubscribe = !isRestoring && subscribed;
    React5.useSyncExternalStore(React5.useCallback((onStoreChange) => {
      const unsubscribe = shouldSubscribe ? observer.subscribe(notifyManager.batchCalls(onStoreChange)) : noop;
      observer.updateResult();
      return unsubscribe;
    }, [observer, shouldSubscribe]), () => observer.getCurrentResult(), () => observer.getCurrentResult());
    if (shouldSuspend(defaultedOptions, result)) throw fetchOptimistic(defaultedOptions, observer, errorResetBoundary);
    if (getHasError({
      result,
      errorResetBoundary,
      throwOnError: defaultedOptions.throwOnError,
      query,
      suspense: defaultedOptions.suspense
    })) throw result.error;
    return !defaultedOptions.notifyOnChangeProps ? observer.trackResult(result) : result;
  }

  // node_modules/@tanstack/react-query/build/modern/useQuery.js
  function useQuery(options, queryClient) {
    return useBaseQuery(options, QueryObserver, queryClient);
  }

  // desktop/src/hosts/dashboard.tsx
  var import_react47 = __toESM(require_dashboard_react(), 1);

  // desktop/src/lasting.ts
  var import_react4 = __toESM(require_dashboard_react(), 1);

  // desktop/src/api/hooks.ts
  var import_react3 = __toESM(require_dashboard_react(), 1);

  // desktop/src/place.ts
  var import_react2 = __toESM(require_dashboard_react(), 1);

  // desktop/src/shell.ts
  var import_react = __toESM(require_dashboard_react(), 1);
  var readingMs = (text) => Math.max(1e4, 100 * text.length);
  var ShellContext = (0, import_react.createContext)(null);
  function useMount() {
    const mount = (0, import_react.useContext)(ShellContext);
    if (!mount) throw new Error("A Workbench view must be inside <Root>.");
    return mount;
  }
  var useShell = () => useMount().shell;
  function useWatched(watched) {
    return (0, import_react.useSyncExternalStore)(watched.subscribe, watched.get);
  }
  function constant(value) {
    return { get: () => value, subscribe: () => () => {
    } };
  }

  // desktop/src/place.ts
  var REPLACES_AT_ONCE = 12;
  var REPLACE_EVERY_MS = 350;
  var queryOf = (place) => String(new URLSearchParams(Object.entries(place).filter(([, value]) => value)));
  var placeIn = (query) => ({
    tab: "overview",
    ...Object.fromEntries(new URLSearchParams(query))
  });
  var Address = class {
    constructor(url) {
      this.url = url;
      this.#place = placeIn(url.read());
    }
    url;
    #place;
    #visited = /* @__PURE__ */ new Map();
    #listeners = /* @__PURE__ */ new Set();
    #pause;
    #replaces = 0;
    #unwritten = false;
    /** Whether the user came back by a tab, and so not for the thing that is selected there. */
    resumed = false;
    get = () => this.#place;
    subscribe = (listener) => {
      this.#listeners.add(listener);
      return () => this.#listeners.delete(listener);
    };
    /** With `replace`, Back skips the place that is left. */
    go = (place, { replace: replace2 = false } = {}) => {
      if (queryOf(place) === queryOf(this.#place)) return;
      if (!replace2) {
        this.resumed = false;
        this.#flush();
        this.url.write(queryOf(place), false);
      }
      this.#arrive(place);
      this.#unwritten = replace2;
      if (!replace2) return;
      if (++this.#replaces <= REPLACES_AT_ONCE) this.#flush();
      this.#pause ??= setTimeout(this.#catchUp, REPLACE_EVERY_MS);
    };
    /** Goes to a tab or a view as it was left. A link uses `go`, which no earlier filter survives. */
    resume = (tab, view) => {
      const left = this.#visited.get(`${tab}/${view}`);
      this.go(left ?? { tab, view });
      this.resumed = Boolean(left);
    };
    /** Follows Back and Forward while the page is mounted. */
    follow() {
      const adopt = () => {
        this.#unwritten = false;
        this.#arrive(placeIn(this.url.read()));
      };
      adopt();
      this.url.write(queryOf(this.#place), true);
      addEventListener("popstate", adopt);
      return () => {
        this.#flush();
        removeEventListener("popstate", adopt);
      };
    }
    #arrive(place) {
      this.#place = place;
      this.#visited.set(`${place.tab}/undefined`, place).set(`${place.tab}/${place.view}`, place);
      for (const listener of this.#listeners) listener();
    }
    #catchUp = () => {
      this.#pause = void 0;
      this.#replaces = this.#unwritten ? REPLACES_AT_ONCE : 0;
      this.#flush();
      if (this.#replaces) this.#pause = setTimeout(this.#catchUp, REPLACE_EVERY_MS);
    };
    #flush() {
      if (this.#unwritten) this.url.write(queryOf(this.#place), true);
      this.#unwritten = false;
    }
  };
  function usePlace() {
    const { address } = useShell();
    return [useWatched(address), address.go];
  }
  function useAmend() {
    const { address } = useShell();
    return (parts, options) => address.go({ ...address.get(), ...parts }, options);
  }
  function useSettledPlace(parts) {
    const { address } = useShell();
    const [place] = usePlace();
    (0, import_react2.useEffect)(() => {
      if (address.get() === place) address.go({ ...place, ...parts }, { replace: true });
    });
  }
  function useFilter(name2, initial) {
    const [place] = usePlace();
    const amend = useAmend();
    return [
      place[name2] || initial,
      (value) => amend(
        { [name2]: value === initial ? null : value, ref: null, version: null, against: null },
        { replace: true }
      )
    ];
  }
  function useSelection(first) {
    const [{ ref }] = usePlace();
    const amend = useAmend();
    useSettledPlace({ ref: ref || first });
    return [ref || first, (id) => amend({ ref: id })];
  }
  function useMarked(id) {
    const row = (0, import_react2.useRef)(null);
    const marked = usePlace()[0].ref === String(id);
    (0, import_react2.useEffect)(() => {
      if (marked) row.current?.scrollIntoView({ block: "nearest" });
    }, [marked]);
    return {
      "aria-current": marked,
      ref(element) {
        row.current = element;
      }
    };
  }
  function openPlace(shell, place) {
    shell.address.go(place);
    shell.showPage();
  }

  // desktop/src/ui/format.ts
  var number = (value) => value.toLocaleString("en");
  function count(value, noun, plural = `${noun}s`) {
    return `${number(value)} ${value === 1 ? noun : plural}`;
  }
  function fileSize(bytes) {
    return bytes < 1e3 ? `${bytes} B` : `${number(Math.round(bytes / 100) / 10)} kB`;
  }
  var sum = (values) => values.reduce((total, value) => total + value, 0);
  var characters = (text) => [...text].length;
  function duration(seconds2) {
    const whole = Math.max(0, Math.floor(seconds2));
    if (whole < 60) return `${whole}s`;
    if (whole < 3600) return `${Math.floor(whole / 60)}m ${whole % 60}s`;
    if (whole < 86400) return `${Math.floor(whole / 3600)}h ${Math.floor(whole % 3600 / 60)}m`;
    return `${Math.floor(whole / 86400)}d ${Math.floor(whole % 86400 / 3600)}h`;
  }
  function ago(moment, now) {
    return `${duration((now - new Date(moment).getTime()) / 1e3).split(" ")[0]} ago`;
  }
  function dateTime(moment) {
    return new Date(moment).toLocaleString(void 0, { dateStyle: "medium", timeStyle: "short" });
  }
  var capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);
  var sentence = (text) => capitalized(/[.!?…。]`*$/.test(text) ? text : `${text}.`);
  var chatName = (title) => title ?? "Untitled chat";
  function label(word) {
    return capitalized(word.replaceAll("_", " ").toLowerCase());
  }
  var matches = (text, search) => matcher(search)(fold(text));
  function matcher(search) {
    const words = fold(search).split(/\s+/);
    return (folded) => words.every((word) => folded.includes(word));
  }
  var fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  function spans(message) {
    return message.split(/(`+)([^`](?:.*?[^`])??)\1(?=[^`]|$)/s).filter((_, index) => index % 3 !== 1).map((part, index) => index % 2 ? part.replace(/^ (.*) $/s, "$1") : part);
  }
  var plain = (message) => spans(message ?? "").join("");

  // desktop/src/remedies.ts
  var flag = ({ flags }, name2) => flags[name2]?.toString();
  var showing = (label2, place) => ({ arguments: [ref] }) => ({ label: label2, place: { ...place, ref } });
  var history2 = (step) => ({
    label: "Open History",
    place: {
      tab: "history",
      search: step.arguments.join(" "),
      when: flag(step, "since"),
      subsystem: flag(step, "subsystem"),
      source: flag(step, "source"),
      net: flag(step, "net")
    }
  });
  var change = (step) => {
    const [ref] = step.arguments;
    return ref ? { label: `See change ${ref}`, place: { tab: "history", ref } } : history2(step);
  };
  var rewind = (step) => ({
    label: "Preview that",
    place: {
      tab: "history",
      rewind: flag(step, "to"),
      rewindSource: flag(step, "source"),
      scope: flag(step, "subsystem")
    }
  });
  var proposals = (step) => ({
    label: "Review",
    place: { tab: "memory", view: "pending", ref: step.arguments[0], state: flag(step, "state") }
  });
  var drafts = (step) => ({
    label: "Open Scratchpad",
    place: { tab: "scratch", ref: [flag(step, "chat"), step.arguments[0]].filter(Boolean).join("/") }
  });
  var store = showing("Open the store", { tab: "memory", view: "stored" });
  var entry = showing("Open the entry", { tab: "memory", view: "stored" });
  var preview = showing("Open the preview", { tab: "memory", view: "stored" });
  var archive = showing("Open Archive", { tab: "memory", view: "archive" });
  var skill = showing("Open the skill", { tab: "skills" });
  var notes = showing("Open Freshness", { tab: "fresh" });
  var receipt = showing("Open the receipt", { tab: "watch" });
  var watch = showing("Open Watch", { tab: "watch" });
  var DESTINATIONS = {
    history: history2,
    show: change,
    undo: change,
    rewind,
    doctor: () => ({ label: "Run the health check", place: { tab: "overview", view: "health" } }),
    check: showing("Open the checkup", { tab: "overview" }),
    "check fix": showing("Open the finding", { tab: "overview" }),
    search: ({ arguments: words }) => ({ label: "Search", place: { tab: "search", search: words.join(" ") } }),
    settings: showing("Open Settings", { tab: "settings" }),
    "memory list": proposals,
    "memory show": proposals,
    "memory diff": proposals,
    "memory entries": store,
    "memory compact": store,
    "memory bind": entry,
    "memory confirm": entry,
    "memory remove": entry,
    "memory unbind": entry,
    "memory unpin": entry,
    "memory why": entry,
    "memory discard": preview,
    "memory preview": preview,
    "memory previews": store,
    "memory revise": preview,
    "memory recall": archive,
    "memory recover": archive,
    "memory refused": archive,
    "skills list": showing("Open Skills", { tab: "skills" }),
    "skills archive": skill,
    "skills restore": skill,
    "skills show": skill,
    "skills unpin": skill,
    "skills history": showing("See its versions", { tab: "skills", part: "versions" }),
    "skills tidy": showing("See what could go", { tab: "skills", view: "tidy" }),
    "scratch clear": drafts,
    "scratch delete": drafts,
    "scratch history": drafts,
    "scratch list": drafts,
    "scratch read": drafts,
    "scratch restore": drafts,
    "fresh add": () => ({ label: "Add a note", place: { tab: "fresh", view: "new" } }),
    "fresh check": notes,
    "fresh confirm": notes,
    "fresh edit": notes,
    "fresh forget": notes,
    "fresh list": notes,
    "fresh restore": notes,
    watch,
    "watch history": watch,
    "watch status": watch,
    "watch show": receipt,
    "watch undo": receipt
  };
  var SWITCHES = ["memory.write_approval", "skills.write_approval"];
  function linkOf(step) {
    if (step.program === "wb") return DESTINATIONS[step.command]?.(step);
    const hasSwitch = step.command === "config set" && SWITCHES.includes(step.arguments[0] ?? "");
    return hasSwitch ? { label: "Open Settings", place: { tab: "settings" } } : void 0;
  }
  function commandsOf({ steps }, profile) {
    const quoted = (word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`;
    return steps.filter((step) => step.program === "hermes" && !linkOf(step)).map(({ lead, command, arguments: words, flags }) => {
      const options = Object.entries(flags).flatMap(
        ([name2, value]) => [value].flat().flatMap((one) => [`--${name2.replaceAll("_", "-")}`, ...one === true ? [] : [`${one}`]])
      );
      const inProfile = profile && !command.startsWith("-p ") && `-p ${quoted(profile)}`;
      const typed = ["hermes", inProfile, command, ...[...words, ...options].map(quoted)];
      return { lead, typed: typed.filter(Boolean).join(" ") };
    });
  }
  var hasStep = (advice, command) => advice?.steps.some((step) => step.command === command) ?? false;
  var asksFor = (advice, name2) => advice?.steps.some(({ flags }) => name2 in flags) ?? false;
  var REPEATS = { make_room: "Make room", overwrite: "Replace the file" };
  function remediesOf(shell, { advice, again }) {
    const here = shell.address.get();
    const isHere = ({ ref, ...parts }) => Object.entries(parts).every(([name2, value]) => !value || value === here[name2]) && (!ref || ref === here.ref || ref === here.store);
    const repeats = Object.entries(REPEATS).flatMap(
      ([name2, label2]) => again && asksFor(advice, name2) ? [{ label: label2, run: () => again({ [name2]: true }) }] : []
    );
    const links2 = advice.steps.flatMap((step) => linkOf(step) ?? []).filter(({ place }) => !isHere(place));
    return [
      ...repeats,
      ...links2.filter(({ label: label2 }, index) => links2.findIndex((other) => other.label === label2) === index).map(({ label: label2, place }) => ({ label: label2, run: () => openPlace(shell, place) }))
    ];
  }
  var worded = (advice, profile) => [plain(advice.text), ...commandsOf(advice, profile).map(({ lead, typed }) => `${lead} ${typed}.`)].join(
    " "
  );

  // desktop/src/api/masks.ts
  var QUOTING_ENTRIES = /^\/(history|parts|undo|rewind|fresh\/list|memory\/(entries|why|recall))$/;
  var masks = /* @__PURE__ */ new Map();
  var quotesEntries = (route) => QUOTING_ENTRIES.test(route);
  function learnMasks(answer) {
    const given = answer?.masks ?? {};
    for (const [text, shown] of Object.entries(given)) masks.set(text, shown);
  }
  var masked = (text) => masks.get(text) ?? text;

  // desktop/src/api/request.ts
  var READ_TIMEOUT_MS = 8e3;
  var CHANGE_TIMEOUT_MS = 3e5;
  var ENABLE = {
    lead: "Restart Hermes after you run",
    program: "hermes",
    command: "plugins enable",
    arguments: ["workbench"],
    flags: {}
  };
  var ApiError = class extends Error {
    constructor(code, message, advice = { text: message, steps: [] }) {
      super(message);
      this.code = code;
      this.advice = advice;
    }
    code;
    advice;
    /** Repeats the change that failed, with more arguments. */
    again;
  };
  function read(mount, path, args) {
    return send(mount, path, args);
  }
  function change2(mount, path, args) {
    return send(mount, path, {}, args);
  }
  async function send(mount, route, args = {}, body) {
    requireActive(mount);
    const query = new URLSearchParams();
    for (const [name2, value] of Object.entries({ ...args, home_id: mount.home || null })) {
      for (const item of [value ?? []].flat()) query.append(name2, String(item));
    }
    if (quotesEntries(route)) query.append("masks", "true");
    const path = query.size ? `${route}?${query}` : route;
    const [method, timeoutMs] = body ? ["POST", CHANGE_TIMEOUT_MS] : ["GET", READ_TIMEOUT_MS];
    let timer;
    const timeout = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error("Timed out")), timeoutMs);
    });
    try {
      const answer = await Promise.race([mount.shell.rest(path, { method, body, timeoutMs }), timeout]);
      if (method === "GET") requireActive(mount);
      learnMasks(answer);
      return answer;
    } catch (cause) {
      throw cause instanceof ApiError ? cause : explain(cause, method);
    } finally {
      clearTimeout(timer);
    }
  }
  function requireActive({ shell, profile }) {
    if (shell.profile.get() !== profile) {
      throw new ApiError(
        "other_profile",
        `This belongs to the profile \`${profile}\`. Switch back to it first.`
      );
    }
  }
  function explain(cause, method) {
    const [, status, body = ""] = /(\d{3}): (.*)/s.exec(cause instanceof Error ? cause.message : "") ?? [];
    const failure = failureIn(body);
    if (failure) return new ApiError(failure.code, failure.message, failure.advice);
    if (status === "404") {
      const text = "Workbench's Agent half isn't enabled in this profile.";
      return new ApiError("no_backend", text, { text, steps: [ENABLE] });
    }
    const problem = status ? `Hermes answered with status ${status}.` : "Hermes isn't answering.";
    const next = method === "GET" ? "Workbench keeps trying." : "Check whether the change was made, then try again.";
    return new ApiError("unreachable", `${problem} ${next}`);
  }
  function failureIn(body) {
    try {
      const { error } = JSON.parse(body);
      return error?.code ? error : void 0;
    } catch {
      return void 0;
    }
  }

  // desktop/src/api/hooks.ts
  var POLL_MS = 5e3;
  var ALWAYS = { networkMode: "always", retry: false };
  var pulseKey = (profile) => ["workbench", profile, "pulse"];
  var readsKey = (profile) => ["workbench", profile, "read"];
  var pulseQuery = (shell, profile) => ({
    ...ALWAYS,
    queryKey: pulseKey(profile),
    queryFn: () => read({ shell, profile, home: "" }, "/pulse"),
    staleTime: 0
  });
  function usePulse(pollMs) {
    const { shell, profile } = useMount();
    const query = useQuery({
      ...pulseQuery(shell, profile),
      enabled: pollMs !== void 0,
      refetchInterval: pollMs,
      refetchOnWindowFocus: true
    });
    const error = useLastError(query, profile);
    return {
      data: query.data,
      error,
      // Read lazily, so that a poll which changed nothing renders nothing.
      get answeredAt() {
        return query.dataUpdatedAt;
      }
    };
  }
  function useRead(path, args, { enabled = true, keepPrevious = false, everyMs, secondary } = {}) {
    const mount = useMount();
    const { profile, home } = mount;
    const client2 = useQueryClient();
    const revision = revisionOf(usePulse().data, path);
    const queryKey = [...readsKey(profile), home, path, args];
    const query = useQuery({
      ...ALWAYS,
      queryKey,
      queryFn: async () => ({
        revision: revisionOf(client2.getQueryData(pulseKey(profile)), path),
        answer: await read(mount, path, args)
      }),
      enabled,
      meta: { secondary },
      staleTime: Number.POSITIVE_INFINITY,
      refetchInterval: ({ state }) => state.error ? POLL_MS : everyMs ?? false,
      placeholderData: keepPrevious ? (previous) => previous : void 0
    });
    const { data, dataUpdatedAt, refetch } = query;
    const behind = enabled && data !== void 0 && data.revision !== revision;
    (0, import_react3.useEffect)(() => {
      if (behind) void refetch({ cancelRefetch: false });
    }, [behind, revision, dataUpdatedAt, refetch]);
    return {
      data: data?.answer,
      error: useLastError(query, JSON.stringify(queryKey)),
      outdated: query.isPlaceholderData
    };
  }
  function revisionOf(pulse, path) {
    const revisions = pulse?.revisions ?? {};
    const own = path === "/check" ? void 0 : revisions[path.split("/")[1] ?? ""];
    return own ?? Object.values(revisions).join();
  }
  function useLastError(query, key) {
    const [last, setLast] = (0, import_react3.useState)({ key, error: query.error });
    const error = query.error ?? (query.isSuccess || last.key !== key ? null : last.error);
    if (error !== last.error || key !== last.key) setLast({ key, error });
    return error;
  }
  async function refresh(client2, profile, coalesce = false) {
    await client2.refetchQueries({ queryKey: pulseKey(profile) });
    const readAgain = (secondary) => client2.invalidateQueries(
      { queryKey: readsKey(profile), predicate: ({ meta }) => Boolean(meta?.secondary) === secondary },
      { cancelRefetch: !coalesce }
    );
    await readAgain(false);
    void readAgain(true);
    await new Promise((next) => setTimeout(next));
  }
  var underWay = /* @__PURE__ */ new WeakMap();
  function changesOf(client2) {
    const changes = underWay.get(client2) ?? /* @__PURE__ */ new Map();
    underWay.set(client2, changes);
    return changes;
  }
  var changesEnded = (client2) => Promise.all(changesOf(client2).values());
  function useChange(path, { inline = false, eager = false, typed } = {}) {
    const mount = useMount();
    const { shell, profile } = mount;
    const client2 = useQueryClient();
    const [running, setRunning] = (0, import_react3.useState)(0);
    const onScreen = JSON.stringify(typed);
    const [refusal, setRefusal] = (0, import_react3.useState)(null);
    if (refusal && refusal.of !== onScreen) setRefusal(null);
    const error = refusal?.error ?? null;
    const setError = (next) => setRefusal(next && { error: next, of: onScreen });
    async function send2(args, shown) {
      if (!shown) return change2(mount, path, args);
      return change2(mount, path, { ...args, make_room: false }).catch(
        (now) => now.message === shown.message ? change2(mount, path, args) : Promise.reject(now)
      );
    }
    const attempt = async (args, onDone, shown) => {
      let result;
      try {
        result = await send2(args, shown);
      } catch (cause) {
        const failure = cause;
        failure.again = (more) => run(
          { ...args, ...more },
          onDone,
          "make_room" in more ? failure : void 0
        );
        setError(failure);
        if (!inline)
          shell.notify({
            kind: "error",
            text: worded(failure.advice, profile),
            action: remediesOf(shell, failure)[0]
          });
        void refresh(client2, profile);
        return void 0;
      }
      const refreshed = refresh(client2, profile, eager);
      if (!eager) await refreshed;
      onDone?.(result);
      return result;
    };
    const run = async (args, onDone, shown) => {
      const [changes, request] = [changesOf(client2), JSON.stringify([mount.home, path, args])];
      if (changes.has(request)) return void 0;
      setRunning((count2) => count2 + 1);
      setError(null);
      shell.withdrawToast();
      const attempted = attempt(args, onDone, shown).finally(() => {
        changes.delete(request);
        setRunning((count2) => count2 - 1);
      });
      changes.set(request, attempted);
      return attempted;
    };
    return { run, busy: running > 0, error, clearError: () => setError(null) };
  }

  // desktop/src/lasting.ts
  var STORED = "workbench:typed:";
  var Lasting = class {
    #values = /* @__PURE__ */ new Map();
    #listeners = /* @__PURE__ */ new Set();
    #unstored = /* @__PURE__ */ new Set();
    get(slot, initial) {
      if (!this.#values.has(slot)) this.#values.set(slot, slot.startsWith(STORED) ? load(slot) : void 0);
      const value = this.#values.get(slot);
      return value === void 0 ? initial : value;
    }
    set(slot, value) {
      this.#values.set(slot, value);
      for (const listener of this.#listeners) listener();
    }
    /** Puts a value in the browser's storage, or with `undefined` takes it out. Calls `onFull` once. */
    store(slot, value, onFull) {
      try {
        if (value === void 0) localStorage.removeItem(slot);
        else localStorage.setItem(slot, JSON.stringify(value));
        this.#unstored.delete(slot);
      } catch {
        if (!this.#unstored.has(slot)) onFull();
        this.#unstored.add(slot);
      }
    }
    subscribe = (listener) => {
      if (!this.#listeners.size) addEventListener("storage", this.#adopt);
      this.#listeners.add(listener);
      return () => {
        this.#listeners.delete(listener);
        if (!this.#listeners.size) removeEventListener("storage", this.#adopt);
      };
    };
    // Otherwise two windows would each store their own copy over the other's.
    #adopt = ({ key }) => {
      if (key?.startsWith(STORED)) this.set(key, load(key));
    };
  };
  function load(slot) {
    try {
      return JSON.parse(localStorage.getItem(slot) ?? "");
    } catch {
      return void 0;
    }
  }
  function useSlot(prefix2, key, initial, onSet) {
    const { shell, home } = useMount();
    const slot = `${prefix2}${home}/${key}`;
    const [fallback] = (0, import_react4.useState)(initial);
    const get = () => shell.lasting.get(slot, fallback);
    const set = (next) => {
      const value = next instanceof Function ? next(get()) : next;
      shell.lasting.set(slot, value);
      onSet?.(slot, value);
    };
    return [(0, import_react4.useSyncExternalStore)(shell.lasting.subscribe, get), set];
  }
  var useLasting = (key, initial) => useSlot("", key, initial);
  function useTyped(key, initial) {
    const { shell } = useMount();
    const warn = () => shell.notify({
      kind: "error",
      text: "The browser has no room to keep this text. Save it before you reload."
    });
    return useSlot(
      STORED,
      key,
      initial,
      (slot, value) => shell.lasting.store(slot, JSON.stringify(value) === JSON.stringify(initial) ? void 0 : value, warn)
    );
  }
  function useDiscarded() {
    const { notify } = useMount().shell;
    const client2 = useQueryClient();
    return async (bringBack) => {
      let isBack = false;
      function run() {
        isBack = true;
        bringBack();
      }
      const offer = () => notify({ kind: "info", text: "Your text was discarded.", action: { label: "Undo", run } });
      offer();
      if ((await changesEnded(client2)).length && !isBack) offer();
    };
  }

  // desktop/src/page/page.tsx
  var import_react46 = __toESM(require_dashboard_react(), 1);

  // desktop/src/freshness/freshness-tab.tsx
  var import_react17 = __toESM(require_dashboard_react(), 1);

  // desktop/src/ui/controls.tsx
  var import_react6 = __toESM(require_dashboard_react(), 1);

  // desktop/src/ui/icon.tsx
  var import_jsx_runtime3 = __toESM(require_dashboard_react(), 1);
  var PATHS = {
    alert: "M8 2.2 14.2 13.3H1.8ZM8 6.5v3M8 11.4v.1",
    chat: "M2.5 3h11v8h-6l-3 2.5V11h-2Z",
    check: "m3 8.5 3.2 3.2L13 4.5",
    clock: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2ZM8 5v3.2l2 1.3",
    close: "m4 4 8 8M12 4l-8 8",
    down: "M3.5 6 8 10.5 12.5 6",
    file: "M4 2h5l3.5 3.5V14H4ZM9 2v3.5h3.5",
    folder: "M2 3.5h4.2L7.7 5H14v7.5H2Z",
    inbox: "M2 9 4 3h8l2 6v4H2ZM2 9h3.5l1 1.7h3l1-1.7H14",
    link: "m6.5 9.5 3-3M7 4.5l1.2-1.2a3.2 3.2 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.2 1.2a3.2 3.2 0 0 1-4.5-4.5L4.5 7",
    next: "M6 3.5 10.5 8 6 12.5",
    pin: "M5.5 2h5M6.3 2v4L4 9.5h8L9.7 6V2M8 9.5V14",
    search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM10.3 10.3 14 14",
    trash: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
    undo: "M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H6"
  };
  function Icon({ name: name2 }) {
    return /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("svg", { className: "wb-icon", viewBox: "0 0 16 16", "aria-hidden": "true", children: /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("path", { d: PATHS[name2] }) });
  }

  // desktop/src/ui/keys.ts
  var cancels = ({ key }) => key === "Escape" || key === "Cancel";
  var accepts = ({ key, ctrlKey, metaKey }) => key === "Accept" || key === "Enter" && (ctrlKey || metaKey);
  var saves = ({ key, ctrlKey, metaKey }) => key.toLowerCase() === "s" && (ctrlKey || metaKey);
  var TEXT_FIELDS = "input:not([type=checkbox]), textarea, select, [contenteditable]";
  var LIST_STEPS = {
    j: 1,
    k: -1,
    arrowdown: 1,
    arrowup: -1,
    pagedown: 10,
    pageup: -10,
    end: Number.POSITIVE_INFINITY,
    home: Number.NEGATIVE_INFINITY
  };

  // desktop/src/ui/steady.ts
  var import_react5 = __toESM(require_dashboard_react(), 1);
  var STEADY_MS = 500;
  var SHIELD_PX = 40;
  var ACTS = "button:not([role=tab], .wb-item)";
  function useSteady(subject2, forMs = STEADY_MS) {
    const [steady, setSteady] = (0, import_react5.useState)(subject2);
    (0, import_react5.useEffect)(() => {
      if (steady === subject2) return;
      const timer = setTimeout(() => setSteady(subject2), forMs);
      return () => clearTimeout(timer);
    }, [steady, subject2, forMs]);
    return steady === subject2;
  }
  function guardClicks(root, changesEnded2) {
    const shield = Object.assign(document.createElement("div"), { className: "wb-shield" });
    let raised = 0;
    async function raise({ clientX, clientY }) {
      const turn = ++raised;
      const { left, top } = root.getBoundingClientRect();
      const [x, y] = [clientX - left - SHIELD_PX / 2, clientY - top - SHIELD_PX / 2];
      shield.style.cssText = `left: ${x}px; top: ${y}px; width: ${SHIELD_PX}px; height: ${SHIELD_PX}px`;
      root.append(shield);
      await new Promise((next) => setTimeout(next));
      await changesEnded2();
      setTimeout(() => turn === raised && shield.remove(), STEADY_MS);
    }
    function onClick(event) {
      if (!event.detail || !event.target.closest(ACTS)) return;
      if (event.detail === 1) return void raise(event);
      event.preventDefault();
      event.stopPropagation();
    }
    function onKeyDown(event) {
      if (event.repeat && event.key === "Enter" && event.target.closest(ACTS))
        event.preventDefault();
    }
    shield.onmousedown = (event) => event.preventDefault();
    shield.onpointerleave = ({ pointerType }) => pointerType === "mouse" && shield.remove();
    root.addEventListener("click", onClick, true);
    root.addEventListener("keydown", onKeyDown, true);
    return () => {
      root.removeEventListener("click", onClick, true);
      root.removeEventListener("keydown", onKeyDown, true);
    };
  }

  // desktop/src/ui/controls.tsx
  var import_jsx_runtime4 = __toESM(require_dashboard_react(), 1);
  var DISARM_MS = 1e4;
  var PAUSED = { "aria-disabled": true, onClick: (event) => event.preventDefault() };
  function Button({ subject: subject2, paused, ...props }) {
    const Host2 = useShell().ui.Button;
    const steady = useSteady(subject2);
    return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Host2, { type: "button", ...props, ...(paused || !steady) && PAUSED });
  }
  function Badge(props) {
    const Host2 = useShell().ui.Badge;
    return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Host2, { ...props });
  }
  function Switch(props) {
    const Host2 = useShell().ui.Switch;
    return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Host2, { ...props });
  }
  function Input(props) {
    return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("input", { className: "wb-field wb-input", ...props });
  }
  function Field({
    label: label2,
    onText,
    ...props
  }) {
    const id = (0, import_react6.useId)();
    return /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("div", { className: "wb-form-field", children: [
      /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("label", { htmlFor: id, children: label2 }),
      /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Input, { required: true, id, onChange: (event) => onText(event.target.value), ...props })
    ] });
  }
  function TextArea(props) {
    return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("textarea", { className: "wb-field wb-textarea", ...props });
  }
  function IconButton({
    icon,
    label: label2,
    ...props
  }) {
    return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("button", { type: "button", className: "wb-icon-button", "aria-label": label2, title: label2, ...props, children: /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Icon, { name: icon }) });
  }
  function ConfirmButton({
    confirm,
    shown,
    onConfirm,
    look,
    children,
    ...props
  }) {
    const [armed, setArmed] = (0, import_react6.useState)(null);
    (0, import_react6.useEffect)(() => {
      if (!armed) return;
      const timer = setTimeout(() => setArmed(null), DISARM_MS);
      return () => clearTimeout(timer);
    }, [armed]);
    const steady = useSteady(armed);
    const shared = {
      ...props,
      "aria-label": armed ? void 0 : props["aria-label"],
      onClick() {
        setArmed(armed ? null : { confirm, shown });
        if (armed) onConfirm(armed.shown);
      },
      ...armed && !steady && PAUSED,
      onBlur: () => setArmed(null),
      onKeyDown: (event) => cancels(event) && setArmed(null)
    };
    return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Button, { look: armed && look !== "primary" ? "danger" : look, ...shared, children: armed?.confirm ?? children });
  }
  function Search({ label: label2, onChange, onKeyDown, ...props }) {
    return /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("label", { className: "wb-field wb-search", children: [
      /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Icon, { name: "search" }),
      /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(
        "input",
        {
          type: "search",
          "aria-label": label2,
          placeholder: label2,
          onChange: (event) => onChange(event.target.value),
          onKeyDown: (event) => cancels(event) ? onChange("") : onKeyDown?.(event),
          ...props
        }
      )
    ] });
  }
  function Select({
    id,
    label: label2,
    options,
    value,
    onChange
  }) {
    return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(
      "select",
      {
        id,
        className: "wb-field",
        "aria-label": label2,
        value,
        onChange: (event) => onChange(event.target.value),
        children: options.map((option) => /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("option", { value: option.id, children: option.count === void 0 ? option.label : `${option.label} (${number(option.count)})` }, option.id))
      }
    );
  }
  var TAB_STEPS = { ArrowLeft: -1, ArrowRight: 1 };
  function Tabs({
    label: label2,
    options,
    value,
    onChange,
    look = "line"
  }) {
    const inTabOrder = Math.max(
      0,
      options.findIndex(({ id }) => id === value)
    );
    function step(event, index) {
      const by = TAB_STEPS[event.key];
      if (!by) return;
      event.preventDefault();
      const next = event.currentTarget.parentElement?.children[(index + by + options.length) % options.length];
      next.focus();
      next.click();
    }
    return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("div", { role: "tablist", "aria-label": label2, className: `wb-tabs wb-tabs-${look}`, children: options.map((option, index) => /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)(
      "button",
      {
        type: "button",
        role: "tab",
        "aria-selected": option.id === value,
        tabIndex: index === inTabOrder ? 0 : -1,
        onClick: () => onChange(option.id),
        onKeyDown: (event) => step(event, index),
        children: [
          option.label,
          option.count ? /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("span", { className: "wb-count", children: number(option.count) }) : null
        ]
      },
      option.id
    )) });
  }
  function Scroll({
    label: label2,
    className: className2 = "",
    children
  }) {
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: without focus, the arrow keys couldn't scroll it.
      /* @__PURE__ */ (0, import_jsx_runtime4.jsx)("section", { "aria-label": label2, tabIndex: 0, className: `wb-scroll ${className2}`, children })
    );
  }

  // node_modules/diff/libesm/util/yield.js
  var enqueueTaskCalls = 0;
  var lastSetTimeoutTime = 0;
  function enqueueTask(callback) {
    if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
      lastSetTimeoutTime = Date.now();
      setTimeout(callback, 0);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      callback();
    };
    port2.postMessage(void 0);
  }

  // node_modules/diff/libesm/diff/base.js
  var Diff = class _Diff {
    diff(oldStr, newStr, options = {}) {
      let callback;
      if (typeof options === "function") {
        callback = options;
        options = {};
      } else if ("callback" in options) {
        callback = options.callback;
      }
      const oldString = this.castInput(oldStr, options);
      const newString = this.castInput(newStr, options);
      const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
      const newTokens = this.removeEmpty(this.tokenize(newString, options));
      return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
    }
    diffWithOptionsObj(oldTokens, newTokens, options, callback) {
      var _a;
      const done = (lastComponent) => {
        let components = [];
        for (let component = lastComponent; component; ) {
          const previous = component.previousComponent;
          delete component.previousComponent;
          components.push(component);
          component = previous;
        }
        components.reverse();
        if (plan) {
          components = this.expandDiscarded(components, plan, options);
        }
        let value = this.buildValues(components, newTokens, oldTokens);
        value = this.postProcess(value, options);
        if (callback) {
          enqueueTask(function() {
            callback(value);
          });
          return void 0;
        } else {
          return value;
        }
      };
      let editLength = 1;
      let maxEditLength = oldTokens.length + newTokens.length;
      if (options.maxEditLength != null) {
        maxEditLength = Math.min(maxEditLength, options.maxEditLength);
      }
      const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
      const abortAfterTimestamp = Date.now() + maxExecutionTime;
      const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
      const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
      const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
      const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
      const newLen = newNormalized.length, oldLen = oldNormalized.length;
      if (plan) {
        maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
      }
      if (maxEditLength < 0) {
        if (callback) {
          enqueueTask(function() {
            callback(void 0);
          });
        }
        return void 0;
      }
      const initialPath = { oldPos: -1, lastComponent: void 0 };
      let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
      if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
        return done(initialPath.lastComponent);
      }
      const offset = newLen + 1;
      const bestPath = new Array(oldLen + newLen + 3);
      bestPath[offset] = initialPath;
      let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
      if (initialPath.oldPos + 1 >= oldLen) {
        maxDiagonalToConsider = -1;
      }
      if (newPos + 1 >= newLen) {
        minDiagonalToConsider = 1;
      }
      const execEditLength = () => {
        for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
          let basePath;
          const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
          if (removePath) {
            bestPath[offset + k - 1] = void 0;
          }
          const canAdd = addPath && addPath.oldPos - k < newLen;
          const canRemove = removePath && removePath.oldPos + 1 < oldLen;
          if (!canAdd && !canRemove) {
            bestPath[offset + k] = void 0;
            continue;
          }
          if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
            basePath = this.addToPath(addPath, true, false, 0, options);
          } else {
            basePath = this.addToPath(removePath, false, true, 1, options);
          }
          newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
          if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
            return done(basePath.lastComponent) || true;
          } else {
            bestPath[offset + k] = basePath;
            if (basePath.oldPos + 1 >= oldLen) {
              maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
            }
            if (newPos + 1 >= newLen) {
              minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
            }
          }
        }
        editLength++;
      };
      if (callback) {
        (function exec() {
          enqueueTask(function() {
            if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
              return callback(void 0);
            }
            if (!execEditLength()) {
              exec();
            }
          });
        })();
      } else {
        while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
          const ret = execEditLength();
          if (ret) {
            return ret;
          }
        }
      }
    }
    addToPath(path, added, removed, oldPosInc, options) {
      const last = path.lastComponent;
      if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
        return {
          oldPos: path.oldPos + oldPosInc,
          lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
        };
      } else {
        return {
          oldPos: path.oldPos + oldPosInc,
          lastComponent: { count: 1, added, removed, previousComponent: last }
        };
      }
    }
    extractCommon(basePath, newTokens, oldTokens, k, options) {
      const newLen = newTokens.length, oldLen = oldTokens.length;
      let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
      while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
        newPos++;
        oldPos++;
        commonCount++;
        if (options.oneChangePerToken) {
          basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
        }
      }
      if (commonCount && !options.oneChangePerToken) {
        basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
      basePath.oldPos = oldPos;
      return newPos;
    }
    // Receives tokens that have already been through normalizeToken().
    equals(left, right, options) {
      if (options.comparator) {
        return options.comparator(left, right);
      } else {
        return left === right;
      }
    }
    // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
    // front, rather than on every call to equals(), which the diff loop makes many times per token.
    // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
    // working.
    normalizeToken(token, options) {
      if (options.ignoreCase && typeof token === "string") {
        return token.toLowerCase();
      }
      return token;
    }
    /**
     * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
     * (normalized) token values on both sides of the rump and dropping every token whose value
     * does not occur on the other side, unless a custom comparator was passed or equals was
     * overridden. NaN is a special case that is dropped.
     *
     * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
     * relation except when one operand is NaN, in which case it always returns false, and is also
     * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
     * default notion of token equality, NaN tokens are never equal to anything, including other NaN
     * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
     * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
     * an array with NaN in it.)
     *
     * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
     * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
     * collect each side's items in a Set to determine which items are unique to one side (as the
     * set's notion of equality may differ from the comparator's).
     */
    buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
      if (options.comparator) {
        return void 0;
      }
      if (this.equals !== _Diff.prototype.equals) {
        return void 0;
      }
      const minLen = Math.min(oldNormalized.length, newNormalized.length);
      let prefixLen = 0;
      while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
        prefixLen++;
      }
      const oldValues = /* @__PURE__ */ new Set();
      for (let i = prefixLen; i < oldNormalized.length; i++) {
        oldValues.add(oldNormalized[i]);
      }
      const newValues = /* @__PURE__ */ new Set();
      for (let i = prefixLen; i < newNormalized.length; i++) {
        newValues.add(newNormalized[i]);
      }
      function buildSkeleton(norm, otherValues) {
        const skNorm = [];
        const skToOrig = [];
        for (let i = prefixLen; i < norm.length; i++) {
          if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
            skNorm.push(norm[i]);
            skToOrig.push(i);
          }
        }
        return { skNorm, skToOrig };
      }
      const oldS = buildSkeleton(oldNormalized, newValues);
      const newS = buildSkeleton(newNormalized, oldValues);
      return {
        prefixLen,
        discard: {
          oldSkNorm: oldS.skNorm,
          newSkNorm: newS.skNorm,
          oldSkToOrig: oldS.skToOrig,
          newSkToOrig: newS.skToOrig,
          discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
          discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
        }
      };
    }
    /**
     * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
     * into the main loop's output. Both `components` and the return value are in output order.
     */
    expandDiscarded(components, plan, options) {
      const { prefixLen, discard } = plan;
      const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
      const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
      const out = [];
      function emit(count2, added, removed) {
        if (options.oneChangePerToken) {
          for (let i = 0; i < count2; i++) {
            out.push({ added, removed, count: 1 });
          }
        } else if (count2) {
          out.push({ added, removed, count: count2 });
        }
      }
      emit(prefixLen, false, false);
      let skOld = 0, skNew = 0;
      let oldGapStart = prefixLen, newGapStart = prefixLen;
      for (const component of components) {
        if (component.added) {
          skNew += component.count;
        } else if (component.removed) {
          skOld += component.count;
        } else {
          let equalCount = 0;
          for (let i = 0; i < component.count; i++) {
            const oldGapEnd = discard.oldSkToOrig[skOld++];
            const newGapEnd = discard.newSkToOrig[skNew++];
            if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
              emit(equalCount, false, false);
              equalCount = 0;
              emit(oldGapEnd - oldGapStart, false, true);
              emit(newGapEnd - newGapStart, true, false);
            }
            equalCount++;
            oldGapStart = oldGapEnd + 1;
            newGapStart = newGapEnd + 1;
          }
          emit(equalCount, false, false);
        }
      }
      emit(endOld - oldGapStart, false, true);
      emit(endNew - newGapStart, true, false);
      return out;
    }
    removeEmpty(array) {
      const ret = [];
      for (let i = 0; i < array.length; i++) {
        if (array[i]) {
          ret.push(array[i]);
        }
      }
      return ret;
    }
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    castInput(value, options) {
      return value;
    }
    // eslint-disable-next-line @typescript-eslint/no-unused-vars
    tokenize(value, options) {
      return Array.from(value);
    }
    join(chars) {
      return chars.join("");
    }
    postProcess(changeObjects, options) {
      return changeObjects;
    }
    get useLongestToken() {
      return false;
    }
    buildValues(components, newTokens, oldTokens) {
      const componentLen = components.length;
      let componentPos = 0, newPos = 0, oldPos = 0;
      for (; componentPos < componentLen; componentPos++) {
        const component = components[componentPos];
        if (!component.removed) {
          if (!component.added && this.useLongestToken) {
            let value = newTokens.slice(newPos, newPos + component.count);
            value = value.map(function(value2, i) {
              const oldValue = oldTokens[oldPos + i];
              return oldValue.length > value2.length ? oldValue : value2;
            });
            component.value = this.join(value);
          } else {
            component.value = this.join(newTokens.slice(newPos, newPos + component.count));
          }
          newPos += component.count;
          if (!component.added) {
            oldPos += component.count;
          }
        } else {
          component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
          oldPos += component.count;
        }
      }
      return components;
    }
  };

  // node_modules/diff/libesm/diff/array.js
  var ArrayDiff = class extends Diff {
    tokenize(value) {
      return value.slice();
    }
    join(value) {
      return value;
    }
    removeEmpty(value) {
      return value;
    }
  };
  var arrayDiff = new ArrayDiff();
  function diffArrays(oldArr, newArr, options) {
    return arrayDiff.diff(oldArr, newArr, options);
  }

  // desktop/src/ui/diff.tsx
  var import_react7 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime5 = __toESM(require_dashboard_react(), 1);
  var CONTEXT_LINES = 3;
  var MAX_EDITS = 600;
  var WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}]+(?:[.:'’_-][\p{L}\p{M}\p{N}]+)*|\s+|./gu;
  function Diff2({ before, after }) {
    const blocks = (0, import_react7.useMemo)(() => compare(linesOf(before), linesOf(after)), [before, after]);
    return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Blocks, { blocks });
  }
  function EntryDiff({ removed, added }) {
    const blocks = (0, import_react7.useMemo)(() => changed(removed.map(masked), added.map(masked), "\n§\n"), [removed, added]);
    return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Blocks, { blocks });
  }
  function Patch({ text }) {
    const blocks = (0, import_react7.useMemo)(() => parsePatch(masked(text)), [text]);
    return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Blocks, { blocks });
  }
  var linesOf = (text) => text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : [];
  var wordsOf = (text) => text.match(WORD) ?? [];
  function changed(removed, added, separator) {
    return [
      ...removed.length ? [{ kind: "removed", text: removed.join(separator) }] : [],
      ...added.length ? [{ kind: "added", text: added.join(separator) }] : []
    ];
  }
  function compare(before, after) {
    const parts = diffArrays(before, after, { maxEditLength: MAX_EDITS });
    if (!parts) return changed(before, after, "\n");
    return parts.flatMap(({ added, removed, value }, index) => {
      if (added || removed) return [{ kind: added ? "added" : "removed", text: value.join("\n") }];
      const head = index > 0 ? CONTEXT_LINES : 0;
      const tail = index < parts.length - 1 ? CONTEXT_LINES : 0;
      const hidden = value.length - head - tail;
      if (hidden < 2) return [{ kind: "same", text: value.join("\n") }];
      return [
        ...value.slice(0, head).map((text) => ({ kind: "same", text })),
        { kind: "gap", text: count(hidden, "unchanged line") },
        ...value.slice(value.length - tail).map((text) => ({ kind: "same", text }))
      ];
    });
  }
  var SIGNS = { "+": "added", "-": "removed", " ": "same" };
  function parsePatch(patch) {
    const blocks = [];
    for (const line of linesOf(patch.replace(/^--- .*\n\+\+\+ .*\n(?=@@)/, ""))) {
      const kind = SIGNS[line.charAt(0)] ?? "gap";
      const text = kind === "gap" ? line.replace(/^@@ -\S+ \+(\d+).*/, "From line $1") : line.slice(1);
      const last = blocks.at(-1);
      if (last?.kind === kind) last.text += `
${text}`;
      else blocks.push({ kind, text });
    }
    return blocks[0]?.text === "From line 1" ? blocks.slice(1) : blocks;
  }
  function Blocks({ blocks }) {
    const rows = (0, import_react7.useMemo)(
      () => blocks.map((block, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a diff's blocks have nothing but their place.
        /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("div", { "data-line": block.kind, children: markWords(block, blocks[index - 1], blocks[index + 1]) }, index)
      )),
      [blocks]
    );
    if (!blocks.some(({ kind }) => kind === "added" || kind === "removed")) {
      return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("p", { className: "wb-dim", children: "No difference." });
    }
    return /* @__PURE__ */ (0, import_jsx_runtime5.jsx)("div", { className: "wb-diff", children: rows });
  }
  function markWords(block, previous, next) {
    const [old, updated] = block.kind === "removed" ? [block, next] : [previous, block];
    if (old?.kind !== "removed" || updated?.kind !== "added") return block.text;
    const words = diffArrays(wordsOf(old.text), wordsOf(updated.text), { maxEditLength: MAX_EDITS });
    if (!words) return block.text;
    const [Mark, other] = block === old ? ["del", "added"] : ["ins", "removed"];
    const runs = [];
    words.filter((word) => !word[other]).forEach((word, index, own) => {
      const text = word.value.join("");
      const last = runs.at(-1);
      const following = own[index + 1];
      const bridge = text === " " && last?.marked && (following?.added || following?.removed);
      const marked = Boolean(word.added || word.removed || bridge);
      if (last?.marked === marked) last.text += text;
      else runs.push({ marked, text });
    });
    return runs.map(({ marked, text }, index) => marked ? /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Mark, { children: text }, index) : text);
  }

  // desktop/src/ui/download.ts
  function download(name2, text) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text]));
    link.download = name2;
    link.click();
    URL.revokeObjectURL(link.href);
  }

  // desktop/src/ui/figures.tsx
  var import_react8 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime6 = __toESM(require_dashboard_react(), 1);
  function Meter({
    label: label2,
    value,
    max,
    tone
  }) {
    return (
      // biome-ignore lint/a11y/useSemanticElements: a native meter can't take the host's colours.
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(
        "div",
        {
          className: "wb-meter",
          "data-tone": tone,
          role: "meter",
          "aria-label": label2,
          "aria-valuenow": Math.min(value, max),
          "aria-valuemax": max,
          children: /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("div", { style: { width: `${Math.min(100, 100 * value / (max || 1))}%` } })
        }
      )
    );
  }
  function Stat({ label: label2, tone, children }) {
    return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "wb-stat", "data-tone": tone, children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("strong", { children }),
      " ",
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { children: label2 })
    ] });
  }
  function Facts({ rows }) {
    return /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("dl", { className: "wb-facts", children: Object.entries(rows).map(
      ([name2, value]) => value || value === 0 ? /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(import_react8.Fragment, { children: [
        /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("dt", { children: name2 }),
        /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("dd", { children: value })
      ] }, name2) : null
    ) });
  }

  // desktop/src/ui/key-area.tsx
  var import_react9 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime7 = (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it.
    __toESM(require_dashboard_react(), 1)
  );
  function takeKeys(area) {
    (area?.querySelector("[data-takes-keys]") ?? area)?.focus({ preventScroll: true });
  }
  function KeyArea({ ref, className: className2, onKey, children }) {
    const [focused, setFocused] = (0, import_react9.useState)(false);
    (0, import_react9.useEffect)(() => {
      if (!document.activeElement?.matches(`[role=tab]:focus-visible, ${TEXT_FIELDS}`)) takeKeys(ref.current);
    }, [ref]);
    (0, import_react9.useEffect)(() => {
      if (focused && document.activeElement === document.body) takeKeys(ref.current);
    });
    function onKeyDown(event) {
      if (event.altKey || event.target.matches(TEXT_FIELDS) || !onKey(event)) return;
      event.preventDefault();
      event.stopPropagation();
    }
    return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(
      "div",
      {
        ref,
        tabIndex: -1,
        className: `wb-key-area ${className2}`,
        onKeyDown,
        onFocus: () => setFocused(true),
        onBlur: () => setFocused(false),
        children: [
          focused && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("span", { role: "listbox", hidden: true }),
          children
        ]
      }
    );
  }
  function pressControl(event, shortcut, onPaused) {
    const control = [...event.currentTarget.querySelectorAll("[aria-keyshortcuts]")].find(
      (element) => element.getAttribute("aria-keyshortcuts") === shortcut
    );
    if (!control || event.repeat) return control !== void 0;
    if (control.matches(":disabled, [aria-disabled=true]")) onPaused?.();
    else {
      control.focus();
      control.click();
    }
    return true;
  }

  // desktop/src/ui/links.tsx
  var import_jsx_runtime8 = __toESM(require_dashboard_react(), 1);
  function TextLink({ children, ...props }) {
    return /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("button", { type: "button", className: "wb-link", ...props, children: /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("u", { children }) });
  }
  function ChangeLink({ id, children }) {
    const shell = useShell();
    return /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(TextLink, { onClick: () => openPlace(shell, { tab: "history", ref: String(id) }), children: children ?? `change ${id}` });
  }
  function ChatLink({ id, title }) {
    const { openChat } = useShell();
    return /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(TextLink, { title: "Open the chat", onClick: () => openChat(id), children: chatName(title) });
  }

  // desktop/src/ui/messages.tsx
  var import_react10 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime9 = __toESM(require_dashboard_react(), 1);
  function Prose({ children }) {
    return spans(children).map((part, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: the parts have nothing but their place.
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(import_react10.Fragment, { children: index % 2 ? /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("code", { children: part }) : part }, index)
    ));
  }
  function AdviceText({ advice }) {
    const { profile } = useMount();
    return /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)(import_jsx_runtime9.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Prose, { children: advice.text }),
      commandsOf(advice, profile).map(({ lead, typed }) => /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)(import_react10.Fragment, { children: [
        " ",
        lead,
        " ",
        /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("code", { children: typed }),
        "."
      ] }, typed))
    ] });
  }
  function Notice({
    tone = "neutral",
    action,
    ref,
    children
  }) {
    return /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("div", { ref, className: "wb-notice", "data-tone": tone, role: tone === "bad" ? "alert" : "status", children: [
      tone === "neutral" ? null : /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Icon, { name: tone === "good" ? "check" : "alert" }),
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("div", { className: "wb-line-words", children }),
      action
    ] });
  }
  function Remedies({ of }) {
    return remediesOf(useShell(), of).map(({ label: label2, run }) => /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Button, { onClick: run, children: label2 }, label2));
  }
  function ErrorNotice({
    error,
    children
  }) {
    const notice = (0, import_react10.useRef)(null);
    const text = error?.advice.text;
    (0, import_react10.useEffect)(() => {
      if (text) notice.current?.scrollIntoView({ block: "nearest" });
    }, [text]);
    return error ? /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(
      Notice,
      {
        ref: notice,
        tone: "bad",
        action: /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)(import_jsx_runtime9.Fragment, { children: [
          /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Remedies, { of: error }),
          children
        ] }),
        children: /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(AdviceText, { advice: error.advice })
      }
    ) : null;
  }

  // desktop/src/ui/loading.tsx
  var import_jsx_runtime10 = __toESM(require_dashboard_react(), 1);
  function Empty({ icon = "inbox", title, children, action }) {
    return /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("div", { className: "wb-empty", children: [
      /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Icon, { name: icon }),
      /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("strong", { children: title }),
      children && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("p", { children }),
      action
    ] });
  }
  function Loading() {
    return /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("div", { className: "wb-empty wb-loading", role: "status", children: [
      /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("span", { className: "wb-spinner" }),
      "Loading…"
    ] });
  }
  var FAILURE_TITLES = {
    no_backend: "Workbench is off",
    disabled: "This is turned off",
    unreachable: "Waiting for Hermes",
    not_found: "This is no longer there"
  };
  function Loaded({ reading, children }) {
    const { data, error } = reading;
    const alreadySaid = usePulse().error !== null;
    if (data !== void 0) {
      return /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)(import_jsx_runtime10.Fragment, { children: [
        error && !alreadySaid && /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)(Notice, { tone: "warn", children: [
          "Showing old data. ",
          /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(AdviceText, { advice: error.advice })
        ] }),
        children(data)
      ] });
    }
    if (!error) return /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Loading, {});
    return /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(
      Empty,
      {
        icon: "alert",
        title: FAILURE_TITLES[error.code] ?? "This couldn't be loaded",
        action: /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Remedies, { of: error }),
        children: /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(AdviceText, { advice: error.advice })
      }
    );
  }

  // desktop/src/ui/loss.tsx
  var import_jsx_runtime11 = __toESM(require_dashboard_react(), 1);
  function Literals({ reports }) {
    return reports.map(({ text, certain }) => /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)("span", { title: certain ? void 0 : "This may be an ordinary word", children: [
      /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("code", { children: text }),
      certain ? " " : "? "
    ] }, text));
  }
  function Loss({
    dropped,
    negation,
    literals
  }) {
    if (dropped) return /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("strong", { children: "Dropped" });
    return /* @__PURE__ */ (0, import_jsx_runtime11.jsxs)(import_jsx_runtime11.Fragment, { children: [
      "Loses ",
      negation && /* @__PURE__ */ (0, import_jsx_runtime11.jsx)("strong", { children: "a “not” or a “never” " }),
      /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(Literals, { reports: literals })
    ] });
  }

  // desktop/src/ui/marked.tsx
  var import_jsx_runtime12 = __toESM(require_dashboard_react(), 1);
  function Marked({ text, parts, anyCase }) {
    if (!parts.length) return text;
    const anyPart = parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
    return text.split(new RegExp(`(${anyPart})`, anyCase ? "i" : "")).map(
      (piece, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the pieces have nothing but their place.
        index % 2 ? /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("mark", { children: piece }, index) : piece
      )
    );
  }

  // desktop/src/ui/saving.ts
  var import_react11 = __toESM(require_dashboard_react(), 1);
  function useQueuedSave(busy, save) {
    const wanted = (0, import_react11.useRef)(false);
    (0, import_react11.useEffect)(() => {
      if (busy || !wanted.current) return;
      wanted.current = false;
      save();
    });
    return () => {
      if (busy) wanted.current = true;
      else save();
    };
  }

  // desktop/src/ui/split.tsx
  var import_react12 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime13 = (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: it only hears its rows.
    __toESM(require_dashboard_react(), 1)
  );
  function Split({ className: className2 = "", revealed = false, opened, children }) {
    const split = (0, import_react12.useRef)(null);
    const { address } = useShell();
    const named = (0, import_react12.useRef)((revealed || Boolean(address.get().ref)) && !address.resumed);
    function reveal2() {
      const [list, detail] = split.current?.children ?? [];
      if (list && detail && detail.offsetTop > list.offsetTop) detail.scrollIntoView({ block: "start" });
    }
    (0, import_react12.useEffect)(() => {
      if (named.current) reveal2();
    }, []);
    (0, import_react12.useEffect)(() => {
      if (opened) reveal2();
    }, [opened]);
    function onClick({ target, currentTarget }) {
      const row = target.closest(".wb-item, .wb-tick, [aria-current]");
      if (row && !row.matches(".wb-tick") && currentTarget.firstElementChild?.contains(row)) setTimeout(reveal2);
    }
    return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("div", { ref: split, className: `wb-split ${className2}`, onClick, children });
  }

  // desktop/src/ui/time.tsx
  var import_react13 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime14 = __toESM(require_dashboard_react(), 1);
  function useNow(everyMs = 3e4) {
    const [, setTicks] = (0, import_react13.useState)(0);
    (0, import_react13.useEffect)(() => {
      const timer = setInterval(() => setTicks((ticks) => ticks + 1), everyMs);
      return () => clearInterval(timer);
    }, [everyMs]);
    return Date.now();
  }
  function useSettled(value, afterMs = 200) {
    const [settled, setSettled] = (0, import_react13.useState)(value);
    (0, import_react13.useEffect)(() => {
      const timer = setTimeout(() => setSettled(value), afterMs);
      return () => clearTimeout(timer);
    }, [value, afterMs]);
    return settled;
  }
  function Ago({ at }) {
    return /* @__PURE__ */ (0, import_jsx_runtime14.jsx)("time", { dateTime: new Date(at).toISOString(), title: dateTime(at), children: ago(at, useNow()) });
  }

  // desktop/src/freshness/source-fields.tsx
  var import_react14 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime15 = __toESM(require_dashboard_react(), 1);
  var NO_ANCHOR = { kind: "none", text: "" };
  var KINDS = [
    { id: "quote", label: "Quoted text", example: "port = 8000" },
    { id: "lines", label: "Lines", example: "12-14" },
    { id: "key", label: "Key or name", example: "server.port" }
  ];
  var anchorArgs = ({ kind, text }) => kind === "none" ? {} : { [kind]: text };
  function AnchorFields({ none, anchor, onChange }) {
    const id = (0, import_react14.useId)();
    const chosen = KINDS.find((kind) => kind.id === anchor.kind);
    return /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)("div", { className: "wb-form-field", children: [
      /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("label", { htmlFor: id, children: "Anchor" }),
      /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)("div", { className: "wb-row", children: [
        /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(
          Select,
          {
            id,
            label: "Anchor",
            options: [{ id: "none", label: none }, ...KINDS],
            value: anchor.kind,
            onChange: (kind) => onChange({ ...anchor, kind })
          }
        ),
        chosen && /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("div", { className: "wb-grow", children: /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(
          Input,
          {
            required: true,
            "aria-label": chosen.label,
            placeholder: `Such as ${chosen.example}`,
            value: anchor.text,
            onChange: (event) => onChange({ ...anchor, text: event.target.value })
          }
        ) })
      ] })
    ] });
  }
  var NO_SOURCE = { workspace: null, file: "", anchor: NO_ANCHOR };
  function useSource(source) {
    const known = useRead("/fresh/workspaces", void 0, { enabled: source !== null }).data?.items ?? [];
    const { workspace: typed, file, anchor } = source ?? NO_SOURCE;
    const workspace = typed ?? known[0]?.path ?? "";
    return {
      known,
      workspace,
      args: { workspace: workspace.trim(), source_path: file.trim(), ...anchorArgs(anchor) }
    };
  }
  function SourceFields({
    source,
    onChange
  }) {
    const suggestions = (0, import_react14.useId)();
    const { known, workspace } = useSource(source);
    const set = (typed) => onChange({ ...source, workspace: workspace || null, ...typed });
    return /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)(import_jsx_runtime15.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime15.jsxs)("div", { className: "wb-form-fields", children: [
        /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(
          Field,
          {
            label: "Workspace",
            placeholder: "The folder's full path",
            list: suggestions,
            value: workspace,
            onText: (typed) => set({ workspace: typed })
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(
          Field,
          {
            label: "File",
            placeholder: "Its path inside the workspace",
            value: source.file,
            onText: (file) => set({ file })
          }
        )
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("datalist", { id: suggestions, children: known.map(({ path }) => /* @__PURE__ */ (0, import_jsx_runtime15.jsx)("option", { value: path }, path)) }),
      /* @__PURE__ */ (0, import_jsx_runtime15.jsx)(AnchorFields, { none: "The whole file", anchor: source.anchor, onChange: (anchor) => set({ anchor }) })
    ] });
  }
  function sourcePlace({ source_path, line, end_line, key }) {
    const lines = line ? `:${line}${end_line && end_line !== line ? `-${end_line}` : ""}` : "";
    return `${source_path}${lines}${key ? `, key ${key}` : ""}`;
  }

  // desktop/src/freshness/add-note.tsx
  var import_jsx_runtime16 = __toESM(require_dashboard_react(), 1);
  function AddNote({ onClose }) {
    const shell = useShell();
    const [fact, setFact] = useTyped("note/fact", "");
    const [source, setSource] = useTyped("note/source", NO_SOURCE);
    const { workspace, args } = useSource(source);
    const forget = useChange("/fresh/forget");
    const add = useChange("/fresh/add", { inline: true, typed: [fact, source] });
    async function submit(event) {
      event.preventDefault();
      const note = await add.run({ ...args, fact });
      if (!note) return;
      const undo = { label: "Undo", run: () => forget.run({ workspace: note.workspace, note_id: note.id }) };
      shell.notify(
        note.created ? { kind: "success", text: `Saved as note ${note.id}.`, action: undo } : { kind: "info", text: `That is note ${note.id} already.` }
      );
      setFact((now) => now === fact ? "" : now);
      setSource({ ...NO_SOURCE, workspace });
      onClose(note.id);
    }
    return /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("form", { className: "wb-card wb-padded wb-stack", "aria-label": "New note", onSubmit: submit, children: [
      /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(
        Field,
        {
          autoFocus: true,
          label: "Fact",
          placeholder: "Such as: the API listens on port 8000",
          value: fact,
          onText: setFact
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(SourceFields, { source, onChange: setSource }),
      /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(ErrorNotice, { error: add.error }),
      /* @__PURE__ */ (0, import_jsx_runtime16.jsxs)("div", { className: "wb-row wb-wrap", children: [
        /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Button, { type: "submit", look: "primary", disabled: add.busy, children: "Save note" }),
        /* @__PURE__ */ (0, import_jsx_runtime16.jsx)(Button, { look: "quiet", onClick: () => onClose(), children: "Cancel" }),
        /* @__PURE__ */ (0, import_jsx_runtime16.jsx)("span", { className: "wb-dim wb-small", children: "With an anchor, edits elsewhere in the file leave the note fresh." })
      ] })
    ] });
  }

  // desktop/src/checkup/findings.tsx
  var import_react15 = __toESM(require_dashboard_react(), 1);

  // desktop/src/checkup/names.ts
  var TONES = {
    secret: "bad",
    blocked: "bad",
    damaged: "bad",
    duplicate: "neutral",
    passing: "neutral"
  };
  var toneOf = ({ kind }) => TONES[kind] ?? "warn";
  function titleOf({ type, name: name2 }) {
    if (type === "entry") return "Memory entry";
    return type === "soul" ? name2 : `${capitalized(type)} ${name2}`;
  }
  var isUnsaid = ({ kind }) => kind !== "changed" && kind !== "blocked";

  // desktop/src/checkup/findings.tsx
  var import_jsx_runtime17 = __toESM(require_dashboard_react(), 1);
  var MAX_LISTED = 500;
  var RUNNING_POLL_MS = 1500;
  var IDLE_POLL_MS = 6e4;
  function useCheckup({ secondary = false } = {}) {
    const enabled = Boolean(usePulse().data?.features.freshness);
    const [everyMs, setEveryMs] = (0, import_react15.useState)(IDLE_POLL_MS);
    const reading = useRead("/check", { limit: MAX_LISTED }, { enabled, everyMs, secondary });
    const running = reading.data?.deep.state === "running";
    (0, import_react15.useEffect)(() => setEveryMs(running ? RUNNING_POLL_MS : IDLE_POLL_MS), [running]);
    return enabled ? reading : void 0;
  }
  var indexes = /* @__PURE__ */ new WeakMap();
  function bySubject(checkup) {
    const known = indexes.get(checkup);
    if (known) return known;
    const index = /* @__PURE__ */ new Map();
    for (const finding of checkup.items) {
      for (const subject2 of [
        finding.subject,
        finding.other_subject,
        ...finding.also.map((one) => one.subject)
      ]) {
        const key = `${subject2?.type} ${subject2?.name}`;
        if (subject2) index.set(key, (index.get(key) ?? /* @__PURE__ */ new Set()).add(finding));
      }
    }
    indexes.set(checkup, index);
    return index;
  }
  function useFindings() {
    const checkup = useCheckup({ secondary: true })?.data;
    return (type, name2) => [...(checkup && bySubject(checkup).get(`${type} ${name2}`)) ?? []];
  }
  function KindBadge({ finding }) {
    return /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(Badge, { tone: toneOf(finding), children: label(finding.kind) });
  }
  function FindingBadges({ findings }) {
    const byKind = new Map(findings.map((finding) => [finding.kind, finding]));
    return [...byKind.values()].map((finding) => /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(KindBadge, { finding }, finding.kind));
  }
  function FindingNotices({ findings }) {
    const [, go] = usePlace();
    return [...new Set(findings)].map((finding) => /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)(
      Notice,
      {
        tone: toneOf(finding) === "neutral" ? "neutral" : "warn",
        action: /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(Button, { onClick: () => go({ tab: "overview", ref: finding.id }), children: "Open the finding" }),
        children: [
          /* @__PURE__ */ (0, import_jsx_runtime17.jsxs)("strong", { children: [
            label(finding.kind),
            "."
          ] }),
          " ",
          /* @__PURE__ */ (0, import_jsx_runtime17.jsx)(Prose, { children: finding.evidence })
        ]
      },
      finding.id
    ));
  }

  // desktop/src/history/announce.ts
  var NAMED_CHARACTERS = 50;
  function useAnnounce() {
    const { shell, profile } = useMount();
    const undo = useChange("/undo");
    function announce(text, ...made) {
      const changes = made.filter(Boolean).map(String);
      const takeBack = () => undo.run({ changes }, (done) => announce(`Undone. ${sideNotes(done, profile)}`));
      shell.notify({
        kind: "success",
        text,
        action: changes[0] ? { label: "Undo", run: takeBack } : void 0
      });
    }
    return announce;
  }
  function useOutcome() {
    const { profile } = useMount();
    const announce = useAnnounce();
    return (outcome, more = "") => {
      const { change: change3 } = outcome;
      const said = [change3 && sentence(headline(change3)), plain(more), sideNotes(outcome, profile)];
      announce(said.filter(Boolean).join(" "), change3?.undo ? change3.id : null);
    };
  }
  function useUndo(options) {
    const undo = useChange("/undo", options);
    const tell = useOutcome();
    return { ...undo, run: (args) => undo.run(args, tell) };
  }
  var headline = ({ summary }) => capitalized(plain(masked(summary)));
  var sideNotes = ({ archived = [], advice }, profile) => [roomMade(archived), ...advice.map((one) => worded(one, profile))].join(" ");
  function roomMade(archived) {
    const named = archived.map(
      ({ text }) => `“${text.length > NAMED_CHARACTERS ? `${text.slice(0, NAMED_CHARACTERS)}…` : text}”`
    );
    return named.length ? `To make room, ${count(named.length, "entry", "entries")} went to the archive (${named.join(", ")}).` : "";
  }

  // desktop/src/freshness/edit-note.tsx
  var import_jsx_runtime18 = __toESM(require_dashboard_react(), 1);
  function EditNote({ note, edit, setEdit }) {
    const change3 = useChange("/fresh/edit", { inline: true, typed: edit });
    const putBack = useChange("/fresh/edit");
    const { notify } = useShell();
    const discarded = useDiscarded();
    const { fact, file, anchor = NO_ANCHOR } = edit;
    const touched = Object.keys(edit).length > 0;
    function submit(event) {
      event.preventDefault();
      const named = { workspace: note.workspace, note_id: note.id };
      void change3.run({ ...named, fact, file: file?.trim(), ...anchorArgs(anchor) }, ({ undo }) => {
        setEdit(null);
        const back = { ...named, fact: note.fact, file: file && note.source_path };
        notify({
          kind: "success",
          text: "Saved.",
          action: undo ? { label: "Undo", run: () => putBack.run(back) } : void 0
        });
      });
    }
    function cancel() {
      setEdit(null);
      if (touched) discarded(() => setEdit(edit));
    }
    return /* @__PURE__ */ (0, import_jsx_runtime18.jsxs)("form", { className: "wb-stack wb-note-form", "aria-label": `Edit note ${note.id}`, onSubmit: submit, children: [
      /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(
        Field,
        {
          label: "Fact",
          readOnly: change3.busy,
          value: fact ?? note.fact,
          onText: (text) => setEdit({ ...edit, fact: text })
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(
        Field,
        {
          label: "File",
          readOnly: change3.busy,
          value: file ?? note.source_path,
          onText: (text) => setEdit({ ...edit, file: text })
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(
        AnchorFields,
        {
          none: "Keep the anchor",
          anchor,
          onChange: (chosen) => setEdit({ ...edit, anchor: chosen })
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(ErrorNotice, { error: change3.error }),
      /* @__PURE__ */ (0, import_jsx_runtime18.jsxs)("div", { className: "wb-row", children: [
        /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(Button, { type: "submit", look: "primary", disabled: change3.busy || !touched, children: "Save note" }),
        /* @__PURE__ */ (0, import_jsx_runtime18.jsx)(Button, { look: "quiet", onClick: cancel, children: "Cancel" })
      ] })
    ] });
  }

  // desktop/src/freshness/source-state.tsx
  var import_jsx_runtime19 = __toESM(require_dashboard_react(), 1);
  function SourceNow({ source: { reason, current, status } }) {
    return /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)(import_jsx_runtime19.Fragment, { children: [
      reason && /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)("p", { className: "wb-small wb-toned", "data-tone": status === "UNKNOWN" ? "neutral" : "warn", children: [
        /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(Prose, { children: sentence(reason) }),
        current !== null && " It now reads:"
      ] }),
      current !== null && /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("pre", { className: "wb-code", children: current })
    ] });
  }
  function ConfirmSource({ id, source, change: change3, onConfirm }) {
    const announce = useAnnounce();
    const { notify } = useShell();
    const [anchor, setAnchor] = useTyped(`anchor/${id}`, NO_ANCHOR);
    if (source.status === "FRESH" || source.status === "MISSING") return null;
    const lost = source.anchor !== "file" && source.current === null;
    const accept = () => onConfirm(anchorArgs(anchor), (undo) => {
      setAnchor(NO_ANCHOR);
      const text = "Confirmed. It is now checked against the file as it is.";
      if (typeof undo === "function") notify({ kind: "success", text, action: { label: "Undo", run: undo } });
      else announce(text, undo);
    });
    function submit(event) {
      event.preventDefault();
      accept();
    }
    return /* @__PURE__ */ (0, import_jsx_runtime19.jsxs)("form", { className: "wb-stack wb-tight", onSubmit: submit, children: [
      (lost || change3.error || anchor.kind !== "none") && /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(AnchorFields, { none: "Keep the anchor", anchor, onChange: setAnchor }),
      /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(ErrorNotice, { error: change3.error }),
      /* @__PURE__ */ (0, import_jsx_runtime19.jsx)("div", { children: /* @__PURE__ */ (0, import_jsx_runtime19.jsx)(
        ConfirmButton,
        {
          type: "button",
          confirm: "Accept the file as it is now?",
          disabled: change3.busy,
          onConfirm: accept,
          children: "It still holds"
        },
        source.current
      ) })
    ] });
  }

  // desktop/src/freshness/sourced.ts
  var import_react16 = __toESM(require_dashboard_react(), 1);
  var TONES2 = {
    STALE: "warn",
    MISSING: "bad",
    UNKNOWN: "neutral",
    FRESH: "good"
  };
  var statusName = (status) => status === "STALE" ? "Changed" : label(status);
  var isNote = (sourced) => "fact" in sourced;
  var factOf = (sourced) => isNote(sourced) ? sourced.fact : sourced.text;
  function useCheck(args) {
    const mount = useMount();
    const { shell, profile } = mount;
    const client2 = useQueryClient();
    const [busy, setBusy] = (0, import_react16.useState)(false);
    async function run() {
      setBusy(true);
      try {
        const { items, entries } = await read(mount, "/fresh/check", args);
        const checked = [
          items.length && count(items.length, "note"),
          entries.length && count(entries.length, "bound entry", "bound entries")
        ];
        const doubted = [...items, ...entries].filter(({ status }) => status !== "FRESH").length;
        const found = doubted ? `${doubted} may no longer hold` : "no source has changed";
        shell.notify({
          kind: doubted ? "info" : "success",
          text: `Checked ${checked.filter(Boolean).join(" and ") || "nothing"}: ${found}.`
        });
      } catch (error) {
        shell.notify({ kind: "error", text: worded(error.advice, profile) });
      }
      await client2.refetchQueries({ queryKey: pulseKey(profile) });
      setBusy(false);
    }
    return { run, busy };
  }
  function useNoteRestore(options) {
    const { shell } = useMount();
    const restore = useChange("/fresh/restore", options);
    const forget = useChange("/fresh/forget");
    const restored = ({ id: note_id, workspace }) => shell.notify({
      kind: "success",
      text: "The note is back.",
      action: { label: "Undo", run: () => forget.run({ workspace, note_id }) }
    });
    return { ...restore, run: (note) => restore.run(note, restored) };
  }

  // desktop/src/freshness/rows.tsx
  var import_jsx_runtime20 = __toESM(require_dashboard_react(), 1);
  function Row({ sourced, actions, children }) {
    const kind = isNote(sourced) ? `Note ${sourced.id}` : sourced.automatic ? "Memory entry, bound automatically" : "Memory entry";
    const findings = useFindings()(isNote(sourced) ? "note" : "entry", String(sourced.id));
    return /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)("li", { className: "wb-note wb-markable", "aria-label": kind, ...useMarked(sourced.id), children: [
      /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("div", { children: /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(Badge, { tone: TONES2[sourced.status], children: statusName(sourced.status) }) }),
      /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)("div", { className: "wb-stack wb-tight", children: [
        /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("p", { className: "wb-text", children: masked(factOf(sourced)) }),
        /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)("p", { className: "wb-dim wb-small wb-text", children: [
          kind,
          " · ",
          /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("code", { children: sourcePlace(sourced) }),
          sourced.anchor === "file" && " · the whole file",
          isNote(sourced) && sourced.reason && /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)(import_jsx_runtime20.Fragment, { children: [
            " ",
            "· noticed ",
            /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(Ago, { at: sourced.changed_at })
          ] })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(SourceNow, { source: sourced }),
        /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(FindingNotices, { findings: findings.filter(isUnsaid) }),
        children
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("div", { className: "wb-row wb-wrap wb-tight", children: actions })
    ] });
  }
  function NoteRow({ note }) {
    const { notify } = useShell();
    const { id: note_id, workspace } = note;
    const check = useCheck({ workspace, note_id });
    const unconfirm = useChange("/fresh/unconfirm");
    const confirm = useChange("/fresh/confirm", { inline: true });
    const forget = useChange("/fresh/forget");
    const restore = useChange("/fresh/restore");
    const [edit, setEdit] = useTyped(`note/${note_id}`, null);
    const forgotten = () => notify({
      kind: "success",
      text: "The note is forgotten.",
      action: { label: "Undo", run: () => restore.run({ workspace, note_id }) }
    });
    const actions = /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)(import_jsx_runtime20.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(Button, { look: "quiet", disabled: edit !== null, onClick: () => setEdit({}), children: "Edit" }),
      /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(Button, { look: "quiet", disabled: check.busy, onClick: check.run, children: "Check" }),
      /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(
        ConfirmButton,
        {
          look: "quiet",
          confirm: "Forget it?",
          onConfirm: () => forget.run({ workspace, note_id }, forgotten),
          children: "Forget"
        }
      )
    ] });
    return /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(Row, { sourced: note, actions, children: edit ? /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(EditNote, { note, edit, setEdit }) : /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(
      ConfirmSource,
      {
        id: `note/${note_id}`,
        source: note,
        change: confirm,
        onConfirm: (anchor, onDone) => confirm.run(
          { workspace, note_id, shown: note.current, ...anchor },
          (done) => onDone("undo_token" in done ? () => unconfirm.run({ token: done.undo_token }) : null)
        )
      }
    ) });
  }
  function EntryRow({ entry: entry2 }) {
    const [, go] = usePlace();
    const confirm = useChange("/memory/confirm", { inline: true });
    const unbind = useChange("/memory/unbind");
    const announce = useAnnounce();
    const actions = /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)(import_jsx_runtime20.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(Button, { look: "quiet", onClick: () => go({ tab: "memory", view: "stored", ref: entry2.id }), children: "Edit" }),
      /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(
        ConfirmButton,
        {
          look: "quiet",
          confirm: "Unbind it?",
          onConfirm: () => unbind.run({ entry: entry2.id }, ({ change: change3 }) => announce("Unbound.", change3)),
          children: "Unbind"
        }
      )
    ] });
    return /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(Row, { sourced: entry2, actions, children: /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(
      ConfirmSource,
      {
        id: `entry/${entry2.id}`,
        source: entry2,
        change: confirm,
        onConfirm: (anchor, onDone) => confirm.run({ entry: entry2.id, shown: entry2.current, ...anchor }, ({ change: change3 }) => onDone(change3))
      }
    ) });
  }
  function ForgottenRow({ note }) {
    const restore = useNoteRestore();
    return /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)("li", { className: "wb-row wb-wrap wb-line wb-markable", ...useMarked(note.id), children: [
      /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)("div", { className: "wb-line-words", children: [
        /* @__PURE__ */ (0, import_jsx_runtime20.jsx)("p", { className: "wb-text", children: masked(note.fact) }),
        /* @__PURE__ */ (0, import_jsx_runtime20.jsxs)("p", { className: "wb-dim wb-small", children: [
          "Forgotten by ",
          note.forgotten_by === "user" ? "you" : "the agent",
          " ",
          /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(Ago, { at: note.forgotten_at }),
          " · kept until ",
          dateTime(note.restorable_until)
        ] })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime20.jsx)(Button, { onClick: () => restore.run({ workspace: note.workspace, note_id: note.id }), children: "Restore" })
    ] });
  }

  // desktop/src/freshness/freshness-tab.tsx
  var import_jsx_runtime21 = __toESM(require_dashboard_react(), 1);
  var NOTES_AT_A_TIME = 100;
  var STATUSES = Object.keys(TONES2);
  function FreshnessTab() {
    const notes2 = useRead("/fresh/list", { all: true });
    return /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Loaded, { reading: notes2, children: (list) => /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Notes, { list }) });
  }
  function Notes({ list: { items, entries, forgotten } }) {
    const notes2 = [...entries, ...items];
    const [{ view }, go] = usePlace();
    const amend = useAmend();
    const adding = view === "new";
    const [search, setSearch] = useFilter("search", "");
    const [status, setStatus] = useFilter("status", "all");
    const closeForm = (added) => added ? go({ tab: "fresh", ref: String(added) }) : amend({ view: void 0 });
    const add = /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Button, { look: "primary", disabled: adding, onClick: () => amend({ view: "new" }), children: "Add note" });
    if (!notes2.length && !forgotten.length && !adding) {
      return /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Empty, { icon: "link", title: "No notes yet", action: add, children: "A note ties a fact to the file that supports it, and the agent is warned when that source changes. Ask the agent to “save a freshness note”, or add one here." });
    }
    const counts = STATUSES.map((id) => ({
      id,
      label: statusName(id),
      count: notes2.filter((n) => n.status === id).length
    }));
    const found = notes2.filter(
      (note) => (status === "all" || note.status === status) && matches(
        `${isNote(note) ? note.id : ""} ${factOf(note)} ${note.workspace}/${note.source_path} ${note.key ?? ""}`,
        search
      )
    );
    return /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("div", { className: "wb-stack wb-notes", children: [
      /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("div", { className: "wb-stats", children: [
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Stat, { label: items.length === 1 ? "note" : "notes", children: number(items.length) }),
        entries.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Stat, { label: entries.length === 1 ? "bound entry" : "bound entries", children: number(entries.length) }),
        counts.map(
          ({ id, count: count2 }) => count2 > 0 && /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Stat, { label: statusName(id).toLowerCase(), tone: TONES2[id], children: number(count2) }, id)
        ),
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("span", { className: "wb-dim wb-small", children: "Fresh means that the source is unchanged, not that the fact is true." })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("div", { className: "wb-row wb-wrap", children: [
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Search, { label: "Search notes", value: search, onChange: setSearch }),
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(
          Select,
          {
            label: "Status",
            options: [{ id: "all", label: "Any status" }, ...counts],
            value: status,
            onChange: setStatus
          }
        ),
        add
      ] }),
      adding && /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(AddNote, { onClose: closeForm }),
      notes2.length > 0 && !found.length && /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Empty, { icon: "search", title: "No note matches", children: "Try fewer words, or another status." }),
      [...new Set(found.map((note) => note.workspace))].map((path) => /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Workspace, { path, notes: found.filter((note) => note.workspace === path) }, path)),
      forgotten.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("section", { className: "wb-stack wb-tight", children: [
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("h2", { className: "wb-heading", children: "Forgotten" }),
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("ul", { className: "wb-card wb-list", children: forgotten.map((note) => /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(ForgottenRow, { note }, note.id)) })
      ] })
    ] });
  }
  var newness = (sourced) => isNote(sourced) ? sourced.id : Number.MAX_SAFE_INTEGER;
  function Workspace({ path, notes: notes2 }) {
    const [{ ref }] = usePlace();
    const [limit, setLimit] = (0, import_react17.useState)(NOTES_AT_A_TIME);
    const check = useCheck({ workspace: path });
    const isMarked = (note) => String(note.id) === ref;
    const shown = notes2.toSorted((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) || newness(b) - newness(a)).filter((note, index) => index < limit || isMarked(note));
    return /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("section", { className: "wb-card", "aria-label": path, children: [
      /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("div", { className: "wb-bar wb-workspace", children: [
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Icon, { name: "folder" }),
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("h2", { className: "wb-clip", children: path.split(/[\\/]/).at(-1) || path }),
        /* @__PURE__ */ (0, import_jsx_runtime21.jsxs)("span", { className: "wb-dim wb-small wb-clip wb-grow", title: path, children: [
          count(notes2.length, "fact"),
          " · ",
          path
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Button, { look: "quiet", disabled: check.busy, onClick: check.run, children: "Check all" })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("ul", { className: "wb-list", children: shown.map(
        (note) => isNote(note) ? /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(NoteRow, { note }, note.id) : /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(EntryRow, { entry: note }, note.id)
      ) }),
      shown.length < notes2.length && /* @__PURE__ */ (0, import_jsx_runtime21.jsx)("div", { className: "wb-bar", children: /* @__PURE__ */ (0, import_jsx_runtime21.jsx)(Button, { onClick: () => setLimit(limit + NOTES_AT_A_TIME), children: "Show more notes" }) })
    ] });
  }

  // desktop/src/history/history-tab.tsx
  var import_react19 = __toESM(require_dashboard_react(), 1);

  // desktop/src/history/names.ts
  var ACTORS = {
    user: "You",
    agent: "Agent",
    review: "Background review",
    outside: "Outside"
  };
  var SUBSYSTEMS = {
    memory: "Memory",
    skills: "Skills",
    soul: "SOUL.md",
    cron: "Cron jobs",
    scripts: "Scripts",
    hooks: "Hooks",
    plugins: "Plugins",
    settings: "Settings",
    pins: "Pins and bindings",
    archive: "Archive"
  };
  var author = ({ actor, via, person }) => via === "curator" ? "Curator" : actor === "user" && person || ACTORS[actor];
  var byAuthor = (days) => Object.entries(ACTORS).map(([actor, name2]) => ({
    name: name2,
    colour: actor,
    values: days.map((day) => day[actor] ?? 0)
  }));
  var fateName = ({ fate }) => fate === "unarchived" ? "Brought back" : label(fate);
  function subject({ added, removed, touched, files, note, purged }) {
    const things = touched.filter(({ kind }) => kind !== "proposals").map(({ name: name2 }) => masked(name2));
    const names = things.length ? [...new Set(things)] : files;
    if (things.length && (added.length || removed.length)) return ["Memory", ...names].join(", ");
    return masked(added[0] ?? removed[0] ?? (names.join(", ") || note || (purged ? "Purged text" : "Memory")));
  }

  // desktop/src/history/change-diffs.tsx
  var import_jsx_runtime22 = __toESM(require_dashboard_react(), 1);
  var SKILL_VERBS = { created: "Remove", unarchived: "Archive" };
  var RECORDS = {
    plugins: "Plugins",
    skill_pins: "Pins of skills",
    pins: "Pins",
    bindings: "Bindings",
    archive: "Archive",
    proposals: "Proposals"
  };
  function ChangeDiffs({ change: change3, action }) {
    if (change3.diffs.length || change3.touched.length) {
      return /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(EffectDiffs, { effect: change3, action });
    }
    return /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("p", { className: "wb-dim wb-text", children: change3.purged ? "Its text was purged." : masked(change3.note) || "It changed no store." });
  }
  function EffectDiffs({ effect, action }) {
    const { diffs } = effect;
    const wholes = effect.touched.filter(({ kind, fate }) => kind === "skills" && fate !== "edited");
    const relatedTo = (diff2) => effect.touched.find(({ kind, name: name2 }) => kind === diff2.kind && name2 === diff2.name)?.related;
    const isOf = (skill2, { kind, name: name2 }) => kind === "skills" && name2.startsWith(`${skill2.name}/`);
    return /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)(import_jsx_runtime22.Fragment, { children: [
      wholes.map((skill2) => /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(
        WholeSkill,
        {
          skill: skill2,
          files: diffs.filter((diff2) => isOf(skill2, diff2)),
          action
        },
        `${skill2.name} ${skill2.fate}`
      )),
      diffs.filter((diff2) => !wholes.some((skill2) => isOf(skill2, diff2))).map(
        (diff2) => diff2.target && diff2.status !== "reordered" ? /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(StoreDiff, { store: diff2, action }, diff2.name) : /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(FileDiff, { file: diff2, related: relatedTo(diff2), action }, diff2.place ?? diff2.name)
      ),
      Object.entries(RECORDS).map(([kind, title]) => /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(Records, { title, things: effect.touched.filter((thing) => thing.kind === kind) }, kind))
    ] });
  }
  function Records({ title, things }) {
    return things.length ? /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("section", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("h3", { className: "wb-heading", children: title }),
      things.map((thing, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: both stores can hold the same text.
        /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("div", { className: "wb-row", children: [
          /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(Badge, { children: fateName(thing) }),
          /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("p", { className: "wb-text", children: masked(thing.name) })
        ] }, index)
      ))
    ] }) : null;
  }
  function WholeSkill({
    skill: skill2,
    files,
    action
  }) {
    const { name: name2, fate } = skill2;
    return /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("section", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("div", { className: "wb-row", children: [
        /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("span", { className: "wb-row wb-grow", children: [
          /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("h3", { className: "wb-clip", children: [
            "Skill ",
            name2
          ] }),
          /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(Badge, { children: fateName(skill2) })
        ] }),
        action?.({ only: name2, name: name2, verb: SKILL_VERBS[fate] ?? "Restore" })
      ] }),
      files.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("details", { className: "wb-skill-files", children: [
        /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("summary", { className: "wb-dim", children: count(files.length, "file") }),
        files.map((file) => /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(FileDiff, { file }, file.place))
      ] })
    ] });
  }
  function StoreDiff({ store: store2, action }) {
    const { name: name2, removed, added, rewordings } = store2;
    const successors = new Map(Object.entries(rewordings));
    const reworded = new Set(successors.values());
    const entries = [
      ...removed.map((text) => ({
        text,
        was: [text],
        is: added.filter((one) => one === successors.get(text))
      })),
      ...added.filter((text) => !reworded.has(text)).map((text) => ({ text, was: [], is: [text] }))
    ];
    return /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("section", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("span", { className: "wb-mono wb-dim", children: name2 }),
      entries.map(({ text, was, is }) => /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("div", { className: action && "wb-part", children: [
        /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(EntryDiff, { removed: was, added: is }),
        action?.({ only: text, name: masked(text), verb: was.length ? "Restore" : "Remove" })
      ] }, text))
    ] });
  }
  function FileDiff({ file, related = [], action }) {
    const { name: name2, status, cut, place } = file;
    const diff2 = file.in_words || file.diff;
    return /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("section", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("div", { className: "wb-row", children: [
        /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("span", { className: "wb-row wb-grow", children: [
          /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("span", { className: "wb-mono wb-dim wb-clip", children: name2 }),
          status !== "changed" && /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(Badge, { children: label(status) })
        ] }),
        place && action?.({ only: place, name: name2, verb: status === "created" ? "Remove" : "Restore" })
      ] }),
      related.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime22.jsxs)("p", { className: "wb-dim wb-small wb-text", children: [
        file.kind === "cron" ? "It runs" : "It is run by",
        " ",
        related.join(", "),
        "."
      ] }),
      diff2 ? /* @__PURE__ */ (0, import_jsx_runtime22.jsx)(Patch, { text: diff2 }) : !cut && /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("p", { className: "wb-dim", children: "It has no diff to show." }),
      cut && /* @__PURE__ */ (0, import_jsx_runtime22.jsx)("p", { className: "wb-dim wb-small", children: "The rest of its diff is left out here." })
    ] });
  }

  // desktop/src/history/sources.tsx
  var import_jsx_runtime23 = __toESM(require_dashboard_react(), 1);
  function Sources({ sources }) {
    const [, go] = usePlace();
    return sources.map(({ name: name2, type, in_project, lines }) => /* @__PURE__ */ (0, import_jsx_runtime23.jsxs)("section", { className: "wb-card wb-line wb-stack wb-tight", "aria-label": `Source ${name2}`, children: [
      /* @__PURE__ */ (0, import_jsx_runtime23.jsxs)("p", { className: "wb-text", children: [
        /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(Badge, { children: in_project ? "Your project" : label(type) }),
        " Source: ",
        /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("code", { children: name2 })
      ] }),
      lines.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime23.jsx)("pre", { className: "wb-code", children: lines.join("\n") }),
      /* @__PURE__ */ (0, import_jsx_runtime23.jsxs)("div", { className: "wb-row wb-wrap", children: [
        /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(Button, { onClick: () => go({ tab: "history", source: name2, rewindSource: name2 }), children: "Take back all from it…" }),
        /* @__PURE__ */ (0, import_jsx_runtime23.jsx)(Button, { look: "quiet", onClick: () => go({ tab: "history", source: name2 }), children: "List its changes" })
      ] })
    ] }, name2));
  }

  // desktop/src/history/change-pane.tsx
  var import_jsx_runtime24 = __toESM(require_dashboard_react(), 1);
  var LINKED = 20;
  var CHECKED_AS = {
    skills: "skill",
    cron: "job",
    soul: "soul",
    scripts: "script",
    settings: "setting"
  };
  function ChangePane({ id }) {
    return /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(Loaded, { reading: useRead("/parts", { change: id }), children: (change3) => /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(Shown, { change: change3 }) });
  }
  function Shown({ change: change3 }) {
    const amend = useAmend();
    const undo = useUndo({ inline: true });
    const { id, chat, undone_by } = change3;
    const changes = [String(id)];
    const findingsOn = useFindings();
    const entries = useRead("/memory/entries", void 0, {
      enabled: change3.added.length > 0,
      secondary: true
    }).data;
    const findings = [
      ...(entries?.items ?? []).flatMap(
        (entry2) => change3.added.includes(entry2.text) ? findingsOn("entry", entry2.id) : []
      ),
      ...change3.touched.flatMap(
        ({ kind, name: name2 }) => CHECKED_AS[kind] ? findingsOn(CHECKED_AS[kind], name2) : []
      )
    ];
    function partAction({ only, name: name2, verb }) {
      if (!change3.undo) return null;
      if (change3.taken_back.includes(only)) return /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(Badge, { children: "Undone" });
      return /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(Button, { "aria-label": `${verb} ${name2}`, disabled: undo.busy, onClick: () => undo.run({ changes, only }), children: verb });
    }
    return /* @__PURE__ */ (0, import_jsx_runtime24.jsxs)(import_jsx_runtime24.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime24.jsxs)("div", { className: "wb-bar wb-editor-head", children: [
        /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("h2", { className: "wb-pane-title wb-text", children: headline(change3) }),
        /* @__PURE__ */ (0, import_jsx_runtime24.jsxs)("div", { className: "wb-row", children: [
          /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(
            Button,
            {
              title: "See what putting everything back as it was just after this change would do",
              onClick: () => amend({ rewind: String(id) }),
              children: "Rewind to here"
            }
          ),
          change3.undo && /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(
            Button,
            {
              title: "Take back this change, and keep every later one",
              disabled: undo.busy,
              onClick: () => undo.run({ changes }),
              children: "Undo"
            }
          )
        ] })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(ErrorNotice, { error: undo.error }),
      /* @__PURE__ */ (0, import_jsx_runtime24.jsxs)(Scroll, { label: "Selected change", className: "wb-padded wb-stack", children: [
        undone_by && /* @__PURE__ */ (0, import_jsx_runtime24.jsxs)(Notice, { children: [
          "This was undone by ",
          /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(ChangeLink, { id: undone_by }),
          "."
        ] }),
        change3.around_approval && /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(Notice, { tone: "warn", children: "The agent wrote this directly, past write approval or a pin." }),
        /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(ChangeDiffs, { change: change3, action: partAction }),
        /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(Sources, { sources: change3.sources }),
        /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(FindingNotices, { findings: findings.filter(({ kind }) => kind !== "copied") }),
        /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("div", { className: "wb-small", children: /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(
          Facts,
          {
            rows: {
              Change: id,
              When: dateTime(change3.at),
              By: change3.actor === "outside" ? "Something outside Workbench" : author(change3),
              Through: change3.via !== "curator" && change3.via && /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("code", { children: change3.via }),
              Chat: chat && /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(ChatLink, { id: chat, title: change3.chat_title }),
              Undoes: links(change3.undoes),
              "Undoes part of": links(change3.undoes_part)
            }
          }
        ) }),
        chat && change3.actor !== "user" && /* @__PURE__ */ (0, import_jsx_runtime24.jsx)("div", { children: /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(Button, { onClick: () => amend({ rewindChat: chat }), children: "Rewind this chat" }) })
      ] })
    ] });
  }
  function links(ids) {
    if (!ids.length) return null;
    return /* @__PURE__ */ (0, import_jsx_runtime24.jsxs)("span", { className: "wb-row wb-wrap", children: [
      ids.slice(0, LINKED).map((id) => /* @__PURE__ */ (0, import_jsx_runtime24.jsx)(ChangeLink, { id }, id)),
      ids.length > LINKED && `and ${ids.length - LINKED} more`
    ] });
  }

  // desktop/src/history/days.ts
  var DAYS = 30;
  var dayAfter = (day, days = 1) => new Date(day.getFullYear(), day.getMonth(), day.getDate() + days);
  var lastDays = () => Array.from({ length: DAYS }, (_, index) => dayAfter(/* @__PURE__ */ new Date(), index + 1 - DAYS));
  var seconds = (day) => day.getTime() / 1e3;
  var dayId = (day) => day.toLocaleDateString("sv");
  var dayName = (day) => day.toLocaleDateString(void 0, { month: "short", day: "numeric" });

  // desktop/src/history/day-chart.tsx
  var import_jsx_runtime25 = __toESM(require_dashboard_react(), 1);
  var HEIGHT = 100;
  var BAR = 0.72;
  var LEAST_HEIGHT = 3;
  var short = new Intl.NumberFormat("en", { notation: "compact" }).format;
  function DayChart({ label: label2, days, series, empty, isPicked, onPick }) {
    const columns = days.map((day, index) => {
      const parts = series.map(({ name: name2, colour, values }) => ({ name: name2, colour, value: values[index] ?? 0 }));
      return { day, index, parts, total: sum(parts.map(({ value }) => value)) };
    });
    const busy = columns.filter(({ total }) => total);
    const most = Math.max(0, ...busy.map(({ total }) => total));
    return /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)("div", { className: "wb-chart wb-small", children: [
      /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)("div", { className: "wb-chart-plot", "aria-hidden": "true", children: [
        /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("span", { className: "wb-chart-scale", children: most ? short(most) : "" }),
        /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("svg", { viewBox: `0 0 ${days.length} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": "true", children: busy.map(({ day, index, parts, total }) => {
          const unit = Math.max(HEIGHT / most, LEAST_HEIGHT / total);
          const present = parts.filter(({ value }) => value);
          return (
            // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard picks a day in History's filter.
            /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)(
              "g",
              {
                "data-day": dayId(day),
                "data-picked": isPicked?.(dayId(day)),
                cursor: onPick && "pointer",
                onClick: () => onPick?.(dayId(day)),
                children: [
                  /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("title", { children: [dayName(day), ...present.map(({ name: name2, value }) => `${name2}: ${number(value)}`)].join(
                    "\n"
                  ) }),
                  /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("rect", { className: "wb-chart-day", x: index, width: 1, height: HEIGHT }),
                  present.map(({ colour, value }, place) => /* @__PURE__ */ (0, import_jsx_runtime25.jsx)(
                    "rect",
                    {
                      "data-colour": colour,
                      x: index + (1 - BAR) / 2,
                      y: HEIGHT - unit * sum(present.slice(0, place + 1).map((part) => part.value)),
                      width: BAR,
                      height: unit * value
                    },
                    colour
                  ))
                ]
              },
              dayId(day)
            )
          );
        }) }),
        /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)("div", { className: "wb-chart-dates", children: [
          /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("span", { children: days[0] && dayName(days[0]) }),
          /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("span", { children: "Today" })
        ] })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)("ul", { className: "wb-chart-legend", children: [
        !most && /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("li", { className: "wb-dim", children: empty }),
        series.filter(({ values }) => sum(values)).map(({ name: name2, colour, values }) => /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)("li", { className: "wb-row wb-tight", children: [
          /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("span", { className: "wb-dot", "data-colour": colour }),
          /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("span", { className: "wb-dim wb-grow", children: name2 }),
          " ",
          short(sum(values))
        ] }, name2))
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("div", { className: "wb-chart-table", children: /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("table", { "aria-label": label2, children: /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)("tbody", { children: [
        /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("tr", { children: ["Day", ...series.map(({ name: name2 }) => name2)].map((name2) => /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("th", { scope: "col", children: name2 }, name2)) }),
        busy.map(({ day, parts }) => /* @__PURE__ */ (0, import_jsx_runtime25.jsxs)("tr", { children: [
          /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("th", { scope: "row", children: dayName(day) }),
          parts.map(({ name: name2, value }) => /* @__PURE__ */ (0, import_jsx_runtime25.jsx)("td", { children: number(value) }, name2))
        ] }, dayId(day)))
      ] }) }) })
    ] });
  }

  // desktop/src/history/net-pane.tsx
  var import_jsx_runtime26 = __toESM(require_dashboard_react(), 1);
  function NetPane({ filters, close }) {
    const reading = useRead("/history", { ...filters, net: true });
    return /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)(import_jsx_runtime26.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)("div", { className: "wb-bar wb-editor-head", children: [
        /* @__PURE__ */ (0, import_jsx_runtime26.jsx)("h2", { className: "wb-pane-title", children: "What is different now" }),
        /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(Button, { onClick: close, children: "Close" })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(Scroll, { label: "Net difference", className: "wb-padded wb-stack", children: /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(Loaded, { reading, children: ({ net }) => net && /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)(import_jsx_runtime26.Fragment, { children: [
        /* @__PURE__ */ (0, import_jsx_runtime26.jsxs)("p", { className: "wb-dim", children: [
          "Since ",
          net.since ? dateTime(net.since) : "history began",
          ", after",
          " ",
          count(net.changes, "change"),
          ". For another start, choose a day on the chart."
        ] }),
        net.advice.map((advice) => /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(Notice, { tone: "warn", children: /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(AdviceText, { advice }) }, advice.text)),
        net.differences ? /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(EffectDiffs, { effect: net }) : /* @__PURE__ */ (0, import_jsx_runtime26.jsx)(Empty, { icon: "check", title: "Nothing is different" })
      ] }) }) })
    ] });
  }

  // desktop/src/history/rewind-preview.tsx
  var import_react18 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime27 = __toESM(require_dashboard_react(), 1);
  var NO_REWIND = {
    rewind: null,
    rewindTime: null,
    rewindChat: null,
    rewindSource: null,
    scope: null,
    room: null
  };
  function titleOf2({ rewind: rewind2, rewindTime, rewindChat, rewindSource }, chats) {
    if (rewindSource) return `Take back what came from ${rewindSource}`;
    if (rewindChat)
      return `Take back what “${chatName(chats.find(({ id }) => id === rewindChat)?.title)}” changed`;
    if (rewindTime) return "Rewind to a time";
    return rewind2 === "0" ? "Rewind to before every change" : `Rewind to just after change ${rewind2}`;
  }
  var SCOPES = Object.entries({ "": "All but your own settings", ...SUBSYSTEMS }).map(([id, label2]) => ({
    id,
    label: label2
  }));
  function RewindPreview({ chats }) {
    const [place] = usePlace();
    const { rewind: to, rewindTime: time, rewindChat: chat, rewindSource: source, scope: named, room } = place;
    const scope = SCOPES.find(({ id }) => id === named)?.id ?? "";
    const { address } = useShell();
    const amend = useAmend();
    const tell = useOutcome();
    const ask = useChange("/rewind", { inline: true, eager: true, typed: [scope, time] });
    const rewind2 = useChange("/rewind", { inline: true });
    const [previews, setPreviews] = (0, import_react18.useState)({});
    const error = rewind2.error ?? ask.error;
    const key = `${scope} ${time}`;
    const preview2 = previews[key];
    function look() {
      rewind2.clearError();
      setPreviews({});
      void ask.run(
        {
          to,
          time: time && new Date(time).toJSON(),
          chat,
          source,
          subsystem: scope || null,
          make_room: !!room
        },
        (answer) => setPreviews((others) => ({ ...others, [key]: answer }))
      );
    }
    (0, import_react18.useEffect)(look, [key]);
    const field = (0, import_react18.useRef)(null);
    (0, import_react18.useEffect)(() => {
      if (time && field.current && field.current.value !== time) field.current.value = time;
    }, [time]);
    const makeRoom = () => amend({ room: "make" });
    const confirm = () => rewind2.run({ confirm: preview2?.confirm }, (done) => {
      tell(done);
      const here = address.get();
      if (here.rewind === to && here.rewindTime === time && here.rewindChat === chat && here.rewindSource === source)
        amend({ ...NO_REWIND, ref: done.change?.id.toString() ?? here.ref }, { replace: true });
    });
    return /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)(import_jsx_runtime27.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)("div", { className: "wb-bar wb-editor-head", children: [
        /* @__PURE__ */ (0, import_jsx_runtime27.jsx)("h2", { className: "wb-pane-title wb-text", children: titleOf2(place, chats) }),
        /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(
          Select,
          {
            label: "What to rewind",
            options: SCOPES,
            value: scope,
            onChange: (id) => amend({ scope: id }, { replace: true })
          }
        )
      ] }),
      time && /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)("div", { className: "wb-bar", children: [
        /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(
          "input",
          {
            type: "datetime-local",
            className: "wb-field",
            "aria-label": "Time to go back to",
            ref: field,
            onChange: ({ target }) => target.value && amend({ rewindTime: target.value }, { replace: true })
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(Button, { look: "quiet", onClick: () => amend({ rewindTime: null, rewind: "0" }), children: "Before every change" }),
        /* @__PURE__ */ (0, import_jsx_runtime27.jsx)("span", { className: "wb-dim wb-small", children: "Or choose a day on the chart." })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(ErrorNotice, { error, children: /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(Button, { onClick: look, children: "Preview again" }) }),
      /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)(Scroll, { label: "What the rewind would do", className: "wb-padded wb-stack", children: [
        preview2?.advice.map((advice) => /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(Notice, { tone: "warn", action: /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(Remedies, { of: { advice, again: makeRoom } }), children: /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(AdviceText, { advice }) }, advice.text)),
        preview2?.confirm ? /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)(import_jsx_runtime27.Fragment, { children: [
          /* @__PURE__ */ (0, import_jsx_runtime27.jsx)("p", { className: "wb-dim", children: "What is marked + comes back, and what is marked − goes." }),
          /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(EffectDiffs, { effect: preview2 })
        ] }) : preview2 ? /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(Empty, { icon: "check", title: preview2.message ?? "" }) : !error && /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(Loading, {})
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)("div", { className: "wb-bar", children: [
        /* @__PURE__ */ (0, import_jsx_runtime27.jsx)("span", { className: "wb-dim wb-small wb-pane-title", children: "Nothing is written yet. A rewind can be undone." }),
        /* @__PURE__ */ (0, import_jsx_runtime27.jsxs)("div", { className: "wb-row", children: [
          /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(Button, { onClick: () => amend(NO_REWIND), children: "Cancel" }),
          /* @__PURE__ */ (0, import_jsx_runtime27.jsx)(
            Button,
            {
              look: "primary",
              subject: preview2?.confirm ?? null,
              disabled: !preview2?.confirm || rewind2.busy || error !== null,
              onClick: confirm,
              children: preview2?.confirm ? `Rewind ${count(preview2.changes.length, "change")}` : "Rewind"
            }
          )
        ] })
      ] })
    ] });
  }

  // desktop/src/history/history-tab.tsx
  var import_jsx_runtime28 = __toESM(require_dashboard_react(), 1);
  var PAGE = 100;
  var PERIODS = { "1h": "Last hour", "24h": "Last 24 hours", "7d": "Last 7 days", "30d": "Last 30 days" };
  var dayOf = ({ at }) => new Date(at).toLocaleDateString(void 0, { dateStyle: "full" });
  var timeOf = ({ at }) => new Date(at).toLocaleTimeString(void 0, { timeStyle: "short" });
  var anHourAgo = () => new Date(Date.now() - 36e5).toLocaleString("sv").slice(0, 16).replace(" ", "T");
  function period(when) {
    const day = /* @__PURE__ */ new Date(`${when}T00:00`);
    if (Number.isNaN(day.getTime())) return { since: when || null };
    return { since: day.toISOString(), until: seconds(dayAfter(day)) };
  }
  function HistoryTab() {
    const [{ actor, subsystem, chat, source, net, rewind: rewind2, rewindTime, rewindChat, rewindSource, room }, go] = usePlace();
    const amend = useAmend();
    const [search, setSearch] = useFilter("search", "");
    const [when, setWhen] = useFilter("when", "");
    const [limit, setLimit] = (0, import_react19.useState)(PAGE);
    const text = useSettled(search.trim());
    const days = lastDays();
    const { since, until } = period(when);
    const filters = {
      text: text || null,
      actor: actor || null,
      subsystem: subsystem || null,
      chat: chat || null,
      source: source || null,
      since
    };
    const timeline = useRead(
      "/timeline",
      // The net difference reaches from its day until now, and so must the list beside it.
      { ...filters, until: net ? null : until, limit, midnights: days.map(seconds) },
      { keepPrevious: true }
    );
    const { data } = timeline;
    const current = !timeline.outdated && text === search.trim();
    const [ref] = useSelection(current ? data?.items[0]?.id.toString() : void 0);
    const open = (pane) => amend({ ...NO_REWIND, net: null, ...pane });
    const select = (ref2) => open({ ref: ref2 });
    const pickedDay = until ? when : void 0;
    const firstDay = rewindTime?.split("T")[0] ?? (net && pickedDay);
    const rewindToDay = (day) => amend({ rewindTime: `${day}T00:00` }, { replace: true });
    const isRewinding = Boolean(rewind2 || rewindTime || rewindChat || rewindSource);
    const filtered = Boolean(search || actor || subsystem || chat || source || when);
    if (current && data?.total === 0 && !filtered && !ref) {
      return /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Empty, { icon: "clock", title: "Nothing has changed yet", children: "Each change to memory, a skill, SOUL.md, a job, a script or a setting appears here, whoever makes it, and can be undone." });
    }
    return /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)(import_jsx_runtime28.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)("div", { className: "wb-row wb-wrap wb-filters", children: [
        /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Search, { label: "Search history", maxLength: 1e3, value: search, onChange: setSearch }),
        /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Filter, { name: "actor", label: "Changed by", any: "Anyone", choices: ACTORS }),
        /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Filter, { name: "subsystem", label: "Kind", any: "Everything", choices: SUBSYSTEMS }),
        /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Filter, { name: "when", label: "When", any: "Any time", choices: { ...PERIODS, ...busyDays(days, data) } }),
        /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(
          Filter,
          {
            name: "chat",
            label: "Chat",
            any: "Any chat",
            choices: Object.fromEntries(
              data?.chats.map(({ id, title }) => [id, title ?? `Untitled (${id})`]) ?? []
            )
          }
        ),
        source && /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Filter, { name: "source", label: "Source", any: "Any source", choices: {} })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Loaded, { reading: timeline, children: ({ items, total, days: counts, chats }) => /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)(import_jsx_runtime28.Fragment, { children: [
        /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(
          DayChart,
          {
            label: "Changes by day and author",
            days,
            series: byAuthor(counts),
            empty: `None in the last ${days.length} days.`,
            isPicked: firstDay ? (day) => day >= firstDay : pickedDay ? (day) => day === pickedDay : void 0,
            onPick: rewindTime ? rewindToDay : (day) => setWhen(day === when ? "" : day)
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)("div", { className: "wb-row wb-wrap wb-tight", children: [
          /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("span", { className: "wb-dim wb-change-count", role: "status", children: count(total, "change") }),
          filtered && /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Button, { look: "quiet", onClick: () => go({ tab: "history" }), children: "Clear filters" }),
          /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(
            Button,
            {
              title: "What these changes come to, without the steps between",
              onClick: () => open({ net: "true" }),
              children: "Net difference"
            }
          ),
          /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Button, { onClick: () => open({ rewindTime: pickedDay ? `${pickedDay}T00:00` : anHourAgo() }), children: "Rewind to a time" })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)(Split, { className: "wb-history", opened: isRewinding ? "rewind" : net, children: [
          /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("div", { children: /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)(Scroll, { label: "Changes", className: "wb-rows", children: [
            !total && /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Empty, { icon: "search", title: "No change matches", children: search && "The search looks at the text that a change added or removed." }),
            items.map((change3, index) => /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)("div", { children: [
              (!index || dayOf(change3) !== dayOf(items[index - 1] ?? change3)) && /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("h2", { className: "wb-heading wb-day", children: dayOf(change3) }),
              /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(ChangeRow, { change: change3, current: String(change3.id) === ref, onSelect: select })
            ] }, change3.id)),
            total > items.length && /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("div", { className: "wb-line", children: /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Button, { onClick: () => setLimit(limit + PAGE), children: "Show older" }) })
          ] }) }),
          /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("div", { children: isRewinding ? /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(RewindPreview, { chats }, `${rewind2} ${rewindChat} ${rewindSource} ${room}`) : net ? /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(NetPane, { filters, close: () => open({}) }) : ref && /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(ChangePane, { id: ref }, ref) })
        ] })
      ] }) })
    ] });
  }
  function busyDays(days, timeline) {
    const busy = days.filter((_, index) => sum(Object.values(timeline?.days[index] ?? {})));
    return Object.fromEntries(busy.reverse().map((day) => [dayId(day), dayName(day)]));
  }
  function Filter(props) {
    const [value, setValue] = useFilter(props.name, "");
    const options = Object.entries({ "": props.any, ...props.choices }).map(([id, label2]) => ({ id, label: label2 }));
    if (value && !props.choices[value]) options.push({ id: value, label: value });
    return /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Select, { label: props.label, options, value, onChange: setValue });
  }
  function ChangeRow(props) {
    const { change: change3, current, onSelect } = props;
    return /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)(
      "button",
      {
        type: "button",
        className: "wb-item",
        "aria-current": current,
        onClick: () => onSelect(String(change3.id)),
        children: [
          /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)("span", { className: "wb-row", children: [
            /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("span", { className: "wb-clip wb-grow", children: subject(change3) }),
            change3.sources.some(({ in_project }) => !in_project) && /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Badge, { tone: "warn", children: "Copied" }),
            change3.around_approval && /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Badge, { tone: "warn", children: "Around approval" }),
            change3.undone_by && /* @__PURE__ */ (0, import_jsx_runtime28.jsx)(Badge, { children: "Undone" }),
            /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)("span", { className: "wb-dim wb-small", children: [
              "#",
              change3.id
            ] })
          ] }),
          /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)("span", { className: "wb-row wb-dim wb-small", children: [
            /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("span", { className: "wb-dot", "data-colour": change3.actor }),
            /* @__PURE__ */ (0, import_jsx_runtime28.jsxs)("span", { className: "wb-clip wb-grow", children: [
              author(change3),
              " · ",
              headline(change3)
            ] }),
            /* @__PURE__ */ (0, import_jsx_runtime28.jsx)("time", { dateTime: change3.at, children: timeOf(change3) })
          ] })
        ]
      }
    );
  }

  // desktop/src/memory/archive/archive-view.tsx
  var import_react20 = __toESM(require_dashboard_react(), 1);

  // desktop/src/memory/stores.ts
  var NEARLY_FULL = 0.9;
  var STORE_NAMES = { memory: "Memory", user: "User" };
  function storeName({ subsystem, target }) {
    if (subsystem === "skills") return target ? `Skill ${target}` : "Skills";
    return STORE_NAMES[target] ?? (target || "Memory");
  }
  var fullness = (size, limit) => size > limit ? "bad" : size >= limit * NEARLY_FULL ? "warn" : void 0;

  // desktop/src/memory/archive/archive-view.tsx
  var import_jsx_runtime29 = __toESM(require_dashboard_react(), 1);
  var FACTS_AT_A_TIME = 50;
  var REASONS = {
    evicted: "Left to make room",
    refused: "Refused because the store was full",
    compacted: "Shortened or dropped by a compaction",
    archived: "Archived",
    imported: "Imported"
  };
  var SILENCED = {
    user: "It was hidden from the agent.",
    agent: "The agent was asked to forget it.",
    removal: "An entry that said the same was removed or corrected.",
    approval: "It was never approved.",
    newer: "There is a newer value.",
    reset: "Its store was reset.",
    forgotten: "It was to be forgotten.",
    outdated: "It no longer holds.",
    unanswered: "Your model hasn't said why it left memory"
  };
  function whyWithheld({ silenced, unanswered, flagged }) {
    const why = silenced && [SILENCED[silenced], unanswered].filter(Boolean).join(": ");
    return [why, flagged].flatMap((text) => text ? sentence(text) : []).join(" ");
  }
  function ArchiveView() {
    const [search, setSearch] = useFilter("search", "");
    const [limit, setLimit] = (0, import_react20.useState)(FACTS_AT_A_TIME);
    const text = useSettled(search.trim());
    const facts = useRead("/memory/recall", { text: text || null, limit }, { keepPrevious: true });
    const [{ ref }] = usePlace();
    const isBeyond = Boolean(ref && facts.data && !facts.data.items.some(({ id }) => id === ref));
    const linked = useRead("/memory/recall", { text: ref }, { enabled: isBeyond }).data?.items;
    const named = linked?.filter(({ id }) => isBeyond && id === ref) ?? [];
    return /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)("div", { className: "wb-stack wb-column", children: [
      /* @__PURE__ */ (0, import_jsx_runtime29.jsx)("p", { className: "wb-dim", children: "Facts that memory had no room for. They cost nothing until a message is about one, and then the agent is told it. Hide keeps one from the agent, Release lets it be told again, and Dismiss takes it out." }),
      /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)("div", { className: "wb-row", children: [
        /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Search, { label: "Search the archive", maxLength: 1e3, value: search, onChange: setSearch }),
        /* @__PURE__ */ (0, import_jsx_runtime29.jsx)("span", { className: "wb-dim wb-small", role: "status", children: facts.data && count(facts.data.total, "fact") })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Loaded, { reading: facts, children: ({ items, total }) => items.length ? /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)(import_jsx_runtime29.Fragment, { children: [
        /* @__PURE__ */ (0, import_jsx_runtime29.jsx)("ul", { className: "wb-card wb-list", "aria-label": "Archived facts", children: [...named, ...items].map((fact) => /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Fact, { fact }, fact.id)) }),
        total > items.length && /* @__PURE__ */ (0, import_jsx_runtime29.jsx)("div", { children: /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Button, { onClick: () => setLimit(limit + FACTS_AT_A_TIME), children: "Show more" }) })
      ] }) : text ? /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Empty, { icon: "search", title: "No archived fact has those words" }) : /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Empty, { title: "The archive is empty", children: "What a full store pushes out or refuses comes here, and so does an entry that you archive." }) })
    ] });
  }
  function Fact({ fact }) {
    const { id, target, silenced, replaces, person } = fact;
    const recover = useChange("/memory/recover", { inline: true });
    const dismiss = useChange("/memory/dismiss");
    const silence = useChange("/memory/silence");
    const unsilence = useChange("/memory/unsilence");
    const announce = useAnnounce();
    const storeAgain = () => recover.run(
      { id },
      ({ change: change3, archived }) => announce(`Stored in ${STORE_NAMES[target]}. ${roomMade(archived)}`, change3?.id)
    );
    return /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)("li", { className: "wb-line wb-stack wb-tight wb-markable", ...useMarked(id), children: [
      /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)("div", { className: "wb-row wb-wrap", children: [
        /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)("div", { className: "wb-line-words", children: [
          /* @__PURE__ */ (0, import_jsx_runtime29.jsx)("p", { className: "wb-text", children: masked(fact.text) }),
          /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)("p", { className: "wb-dim wb-small", children: [
            STORE_NAMES[target],
            " · ",
            REASONS[fact.reason],
            " · ",
            /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Ago, { at: fact.at }),
            " ·",
            " ",
            person ? /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)(import_jsx_runtime29.Fragment, { children: [
              "Recalled only for ",
              /* @__PURE__ */ (0, import_jsx_runtime29.jsx)("code", { children: person })
            ] }) : "Yours"
          ] })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)("div", { className: "wb-row wb-wrap wb-tight", children: [
          /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Button, { subject: replaces, disabled: recover.busy, onClick: storeAgain, children: replaces ? "Replace the entry" : "Store again" }),
          /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(
            Button,
            {
              look: "quiet",
              onClick: () => (silenced ? unsilence : silence).run(
                { id },
                ({ change: change3 }) => announce(silenced ? "The agent can be told it again." : "Hidden from the agent.", change3)
              ),
              children: silenced ? "Release" : "Hide"
            }
          ),
          /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(
            Button,
            {
              look: "quiet",
              disabled: dismiss.busy,
              onClick: () => dismiss.run({ id }, ({ change: change3 }) => announce("Dismissed.", change3)),
              children: "Dismiss"
            }
          )
        ] })
      ] }),
      replaces && /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)(import_jsx_runtime29.Fragment, { children: [
        /* @__PURE__ */ (0, import_jsx_runtime29.jsx)("p", { className: "wb-dim wb-small", children: "It was meant to replace a stored entry, and storing it does that:" }),
        /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Diff2, { before: masked(replaces), after: masked(fact.text) })
      ] }),
      (silenced || fact.flagged || fact.outdated) && /* @__PURE__ */ (0, import_jsx_runtime29.jsxs)("p", { className: "wb-dim wb-small", children: [
        /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Badge, { children: "Not recalled" }),
        " ",
        /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(Prose, { children: whyWithheld(fact) })
      ] }),
      fact.outdated && /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(SourceNow, { source: fact.outdated }),
      /* @__PURE__ */ (0, import_jsx_runtime29.jsx)(ErrorNotice, { error: recover.error })
    ] });
  }

  // desktop/src/memory/pending/pending-view.tsx
  var import_react27 = __toESM(require_dashboard_react(), 1);

  // desktop/src/memory/pending/bars.tsx
  var import_react23 = __toESM(require_dashboard_react(), 1);

  // desktop/src/settings/approval.tsx
  var import_react21 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime30 = __toESM(require_dashboard_react(), 1);
  var LABELS = { memory: "Ask me before memory changes", skills: "Ask me before a skill changes" };
  function ApprovalSwitches() {
    const id = (0, import_react21.useId)();
    const approval = useRead("/approval").data;
    const change3 = useChange("/approval");
    const tell = useAnnounce();
    return /* @__PURE__ */ (0, import_jsx_runtime30.jsx)("div", { className: "wb-stack wb-approval", children: ["memory", "skills"].map((subsystem) => /* @__PURE__ */ (0, import_jsx_runtime30.jsxs)("div", { className: "wb-row", children: [
      /* @__PURE__ */ (0, import_jsx_runtime30.jsx)("label", { className: "wb-grow", htmlFor: id + subsystem, children: LABELS[subsystem] }),
      /* @__PURE__ */ (0, import_jsx_runtime30.jsx)(
        Switch,
        {
          id: id + subsystem,
          checked: approval?.[subsystem] ?? false,
          disabled: !approval,
          onChange: (on) => change3.run(
            { subsystem, on },
            (done) => tell(`Write approval for ${subsystem} is ${on ? "on" : "off"}.`, done.change)
          )
        }
      )
    ] }, subsystem)) });
  }

  // desktop/src/memory/pending/corrections.ts
  function useCorrections() {
    const [all, setAll] = useTyped("corrections", {});
    const discarded = useDiscarded();
    const set = (correction) => setAll((now) => ({ ...now, [correction.proposal.id]: correction }));
    const remove = (id, text) => setAll(
      (now) => Object.fromEntries(Object.entries(now).filter(([key, each]) => key !== id || each.text !== text))
    );
    return {
      all,
      set,
      /** What was typed since this text was sent stays. */
      stored: remove,
      discard(correction) {
        remove(correction.proposal.id, correction.text);
        if (correction.text !== correction.original) discarded(() => set(correction));
      }
    };
  }

  // desktop/src/memory/pending/queue.ts
  var import_react22 = __toESM(require_dashboard_react(), 1);
  var STATE_TONES = {
    ready: "good",
    conflict: "warn",
    over_limit: "warn",
    blocked: "bad",
    invalid: "bad",
    obsolete: "neutral"
  };
  var NO_FILTER = { search: null, state: null, subsystem: null };
  function inState(proposal, state) {
    return state === "all" || (state === "attention" ? proposal.state !== "ready" : proposal.state === state);
  }
  var REST_MS = 1500;
  var searchTexts = /* @__PURE__ */ new WeakMap();
  function searchText(proposal) {
    const { id, action, target, summary, text, origin } = proposal;
    const folded = searchTexts.get(proposal) ?? fold([id, action, target, summary, text, origin].join(" "));
    searchTexts.set(proposal, folded);
    return folded;
  }
  var versionOf = (proposal) => proposal && `${proposal.id} ${proposal.fingerprint}`;
  function useQueue(waiting) {
    const [{ ref }] = usePlace();
    const amend = useAmend();
    const [search] = useFilter("search", "");
    const [state] = useFilter("state", "all");
    const [subsystem] = useFilter("subsystem", "all");
    const filter = (0, import_react22.useMemo)(() => ({ search, state, subsystem }), [search, state, subsystem]);
    const corrections = useCorrections().all;
    const [tickedIds, setTickedIds] = (0, import_react22.useState)(/* @__PURE__ */ new Set());
    const shown = (0, import_react22.useMemo)(() => {
      const found2 = matcher(filter.search);
      return waiting.filter(
        (proposal) => inState(proposal, filter.state) && (filter.subsystem === "all" || proposal.subsystem === filter.subsystem) && (!filter.search || found2(searchText(proposal)))
      );
    }, [waiting, filter]);
    const ticked = (0, import_react22.useMemo)(() => shown.filter(({ id }) => tickedIds.has(id)), [shown, tickedIds]);
    const last = (0, import_react22.useRef)({ index: 0 });
    const found = shown.findIndex(({ id }) => id === ref);
    const index = found >= 0 ? found : ref ? Math.max(0, Math.min(last.current.index, shown.length - 1)) : 0;
    const named = shown[found] ?? waiting.find(({ id }) => id === ref) ?? corrections[ref ?? ""]?.proposal;
    const missing = Boolean(ref) && !named && last.current.id !== ref;
    const current = named ?? (missing ? void 0 : shown[index]);
    (0, import_react22.useEffect)(() => {
      last.current = { id: current?.id, index };
    });
    useSettledPlace({ ref: missing ? ref : current?.id });
    const [goneTo, setGoneTo] = (0, import_react22.useState)();
    const version = versionOf(current);
    const [missed, setMissed] = (0, import_react22.useState)();
    const stopped = !useSteady(missed, REST_MS);
    const sliding = !useSteady(version) && goneTo !== version || stopped;
    if (goneTo && goneTo !== version) setGoneTo(void 0);
    function tick(proposals2, on) {
      setTickedIds((ids) => {
        const next = new Set(ids);
        for (const { id } of proposals2) on ? next.add(id) : next.delete(id);
        return next;
      });
    }
    return {
      filter,
      shown,
      index,
      current,
      ticked,
      tickedIds,
      tick,
      missing,
      sliding,
      /** A key for a decision did nothing, and this proposal is still the one that it met. */
      missedKey: missed !== void 0 && missed.version === version,
      missKey: () => setMissed({ version }),
      narrow: (change3) => amend({ ...change3, ref: null }, { replace: true }),
      /** Go to a row; with `ticking`, tick every row on the way. Back returns to a clicked row only. */
      goTo(wanted, { ticking = false, clicked = false }) {
        const to = Math.max(0, Math.min(wanted, shown.length - 1));
        if (ticking) tick(shown.slice(Math.min(index, to), Math.max(index, to) + 1), true);
        if (shown[to] !== current) setGoneTo(versionOf(shown[to]));
        amend({ ref: shown[to]?.id }, { replace: !clicked });
      }
    };
  }

  // desktop/src/memory/pending/bars.tsx
  var import_jsx_runtime31 = __toESM(require_dashboard_react(), 1);
  var STATES = Object.keys(STATE_TONES);
  function Toolbar({
    waiting,
    queue,
    decideAll,
    focusList
  }) {
    const states = (0, import_react23.useMemo)(
      () => STATES.map((id) => ({
        id,
        label: label(id),
        count: waiting.filter(({ state }) => state === id).length
      })),
      [waiting]
    );
    const attention = (0, import_react23.useMemo)(() => waiting.filter((one) => inState(one, "attention")).length, [waiting]);
    const obsolete = (0, import_react23.useMemo)(() => queue.shown.filter(({ state }) => state === "obsolete"), [queue.shown]);
    return /* @__PURE__ */ (0, import_jsx_runtime31.jsxs)("div", { className: "wb-row wb-wrap", children: [
      /* @__PURE__ */ (0, import_jsx_runtime31.jsxs)("div", { className: "wb-stats wb-inbox-counts", children: [
        /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(Stat, { label: "waiting", children: number(waiting.length) }),
        /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(Stat, { label: "ready", tone: "good", children: number(waiting.length - attention) }),
        /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(
          Stat,
          {
            label: attention === 1 ? "needs attention" : "need attention",
            tone: attention ? "warn" : void 0,
            children: number(attention)
          }
        )
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(
        Search,
        {
          label: "Filter proposals",
          "aria-keyshortcuts": "f",
          value: queue.filter.search,
          onChange: (search) => queue.narrow({ search }),
          onKeyDown: ({ key }) => (key === "Enter" || key === "ArrowDown") && focusList()
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(
        Select,
        {
          label: "State",
          options: [
            { id: "all", label: "Any state" },
            { id: "attention", label: "Needs attention", count: attention },
            ...states
          ],
          value: queue.filter.state,
          onChange: (state) => queue.narrow({ state })
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(
        Select,
        {
          label: "Subsystem",
          options: [
            { id: "all", label: "Memory and skills" },
            { id: "memory", label: "Memory" },
            { id: "skills", label: "Skills" }
          ],
          value: queue.filter.subsystem,
          onChange: (subsystem) => queue.narrow({ subsystem })
        }
      ),
      obsolete.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(
        ConfirmButton,
        {
          confirm: `Delete ${number(obsolete.length)} obsolete?`,
          shown: obsolete,
          onConfirm: (shown) => decideAll("reject", shown),
          children: "Delete obsolete"
        }
      )
    ] });
  }
  function ListHead({ queue, total, decideAll }) {
    const { shown, ticked } = queue;
    const corrections = useCorrections().all;
    const meant = ticked.length ? ticked : shown;
    const chosen = (0, import_react23.useMemo)(() => meant.filter(({ id }) => !corrections[id]), [meant, corrections]);
    const left = chosen.length < meant.length ? `, not the ${number(meant.length - chosen.length)} edited` : "";
    const ready = (0, import_react23.useMemo)(() => chosen.filter(({ state }) => state === "ready"), [chosen]);
    const which = ticked.length ? "selected" : "all";
    const listed = shown.length < total ? `${number(shown.length)} of ${number(total)}` : count(total, "proposal");
    return /* @__PURE__ */ (0, import_jsx_runtime31.jsxs)("div", { className: "wb-bar wb-list-head", children: [
      /* @__PURE__ */ (0, import_jsx_runtime31.jsx)("label", { className: "wb-row wb-check-all", children: /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(
        "input",
        {
          type: "checkbox",
          "aria-label": "Select all shown",
          ref: (box) => {
            if (box) box.indeterminate = ticked.length > 0 && ticked.length < shown.length;
          },
          checked: ticked.length > 0,
          onChange: () => queue.tick(shown, !ticked.length)
        }
      ) }),
      /* @__PURE__ */ (0, import_jsx_runtime31.jsx)("span", { className: "wb-dim wb-small", role: "status", children: ticked.length ? `${number(ticked.length)} selected` : listed }),
      /* @__PURE__ */ (0, import_jsx_runtime31.jsxs)("div", { className: "wb-row wb-tight", children: [
        /* @__PURE__ */ (0, import_jsx_runtime31.jsxs)(
          ConfirmButton,
          {
            look: "quiet",
            "aria-keyshortcuts": "Shift+a",
            confirm: `Approve ${number(ready.length)} ready${left}?`,
            disabled: !ready.length,
            shown: ready,
            onConfirm: (proposals2) => decideAll("approve", proposals2),
            children: [
              "Approve ",
              which
            ]
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime31.jsxs)(
          ConfirmButton,
          {
            look: "quiet",
            "aria-keyshortcuts": "Shift+r",
            confirm: `Reject ${number(chosen.length)}${left}?`,
            disabled: !chosen.length,
            shown: chosen,
            onConfirm: (proposals2) => decideAll("reject", proposals2),
            children: [
              "Reject ",
              which
            ]
          }
        )
      ] })
    ] });
  }
  function NothingWaits({ approval }) {
    const off = ["memory", "skills"].filter((subsystem) => !approval[subsystem]);
    return /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(Empty, { icon: "check", title: "Nothing waits for you", action: /* @__PURE__ */ (0, import_jsx_runtime31.jsx)(ApprovalSwitches, {}), children: off.length ? `The agent changes ${off.join(" and ")} without asking, and History shows what it did.` : "When the agent wants to change its memory or a skill, its proposal appears here." });
  }

  // desktop/src/memory/pending/decisions.ts
  var import_react24 = __toESM(require_dashboard_react(), 1);
  function useDecisions(listed, show) {
    const approve = useChange("/memory/approve", { eager: true });
    const reject = useChange("/memory/reject", { eager: true });
    const undoing = useChange("/undo", { inline: true });
    const corrections = useCorrections();
    const [outcomes, setOutcomes] = useLasting("pending/announce", []);
    const [undone, setUndone] = (0, import_react24.useState)();
    const [refused, setRefused] = (0, import_react24.useState)([]);
    const [leaving, setLeaving] = (0, import_react24.useState)(/* @__PURE__ */ new Set());
    const underWay2 = (0, import_react24.useRef)(void 0);
    const waiting = (0, import_react24.useMemo)(() => listed.filter(({ id }) => !leaving.has(id)), [listed, leaving]);
    (0, import_react24.useEffect)(() => {
      setLeaving((ids) => ids.size ? new Set(listed.map(({ id }) => id).filter((id) => ids.has(id))) : ids);
    }, [listed]);
    const hide = (gone) => setLeaving((ids) => /* @__PURE__ */ new Set([...ids, ...gone.map(({ id }) => id)]));
    function bringBack(back) {
      const returning = new Set(back.map(({ id }) => id));
      setLeaving((ids) => new Set([...ids].filter((id) => !returning.has(id))));
      if (back[0]) show(back[0].id);
    }
    async function send2(choice) {
      const { verdict, proposals: proposals2, text } = choice;
      const shown = {
        refs: proposals2.map(({ id }) => id),
        seen: proposals2.map(({ fingerprint }) => fingerprint)
      };
      if (text === void 0) hide(proposals2);
      const answer = await (verdict === "approve" ? approve.run({ ...shown, text, make_room: choice.makeRoom }) : reject.run(shown));
      const done = answer?.items.filter(({ ok }) => ok) ?? [];
      const failed = answer?.items.filter(({ ok }) => !ok) ?? [];
      bringBack(answer ? failed : proposals2);
      setRefused((earlier) => [...earlier, ...failed.map((decision) => ({ decision, choice }))]);
      if (!done[0]) return void 0;
      if (text !== void 0) {
        hide(done);
        corrections.stored(done[0].id, text);
      }
      const outcome = {
        verdict,
        done,
        correction: text === void 0 ? void 0 : corrections.all[done[0].id]
      };
      setOutcomes((earlier) => [...earlier, outcome]);
      return outcome;
    }
    function decide(choice) {
      setRefused([]);
      setUndone((was) => was && { ...was, latest: false });
      undoing.clearError();
      const sent = send2(choice).finally(() => {
        if (underWay2.current === sent) underWay2.current = void 0;
      });
      underWay2.current = sent;
    }
    const last = outcomes.at(-1);
    const drop = (gone) => setOutcomes((earlier) => earlier.filter((outcome) => outcome !== gone));
    async function undo() {
      const outcome = await (underWay2.current ?? last);
      if (!outcome) return;
      void undoing.run({ changes: outcome.done.map(({ change: change3 }) => String(change3)) }, () => {
        drop(outcome);
        if (outcome.correction) corrections.set(outcome.correction);
        setUndone({ outcome, latest: true });
        bringBack(outcome.done);
      });
    }
    return {
      waiting,
      decide,
      undo,
      last,
      undone,
      busy: [approve, reject, undoing].some((change3) => change3.busy),
      undoError: undoing.error,
      /** One that can't be undone must not bar the way to the earlier ones. History still has it. */
      skip() {
        drop(last);
        undoing.clearError();
      },
      // A refusal is about the text that was sent. Its Make room must not store that in place of a newer one.
      refused: refused.filter(({ decision, choice }) => choice.text === corrections.all[decision.id]?.text),
      dismissRefused: () => setRefused([])
    };
  }

  // desktop/src/memory/pending/proposal-views.tsx
  var import_jsx_runtime32 = __toESM(require_dashboard_react(), 1);
  var VIEWS = ["overview", "proposal", "diff", "raw", "verify"];
  var ORIGINS = { chat: "The agent, in a chat", review: "A background review" };
  function ProposalView({ view, proposal, detail, diff: diff2 }) {
    switch (view) {
      case "overview":
        return /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Loaded, { reading: detail, children: (loaded) => /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Overview, { detail: loaded, diff: diff2.data }) });
      case "proposal":
        return /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Loaded, { reading: detail, children: ({ steps }) => /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Steps, { steps, subsystem: proposal.subsystem, whole: true }) });
      case "diff":
        return /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Loaded, { reading: diff2, children: (loaded) => /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Edits, { diff: loaded }) });
      case "raw":
        return /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Raw, { id: proposal.id });
      case "verify":
        return /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Verify, { id: proposal.id });
    }
  }
  function Status({
    proposal,
    detail,
    show
  }) {
    const { state, reason, rivals } = proposal;
    return /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)(Notice, { tone: STATE_TONES[state], action: detail && /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Remedies, { of: detail }), children: [
      state === "ready" ? /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Prose, { children: reason }) : detail ? /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(AdviceText, { advice: detail.advice }) : "…",
      asksFor(detail?.advice, "text") && " Edit it to correct the text, or reject it.",
      proposal.warning_advice.map((warning) => /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("p", { className: "wb-toned", "data-tone": "warn", children: /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(AdviceText, { advice: warning }) }, warning.text)),
      rivals.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)("div", { className: "wb-row wb-wrap wb-small", children: [
        /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("span", { className: "wb-dim", children: "Compare with" }),
        rivals.map((id, index) => /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(TextLink, { onClick: () => show(id), children: rivals.length > 1 ? `rival ${index + 1}` : "its rival" }, id))
      ] })
    ] });
  }
  function Overview({ detail, diff: diff2 }) {
    return /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)(import_jsx_runtime32.Fragment, { children: [
      detail.steps.length > 0 && diff2?.edits.length !== 0 && /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)("section", { className: "wb-stack wb-tight", children: [
        /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("h3", { className: "wb-heading", children: detail.intent }),
        diff2 && /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Edits, { diff: diff2 })
      ] }),
      detail.steps.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)("section", { className: "wb-stack wb-tight", children: [
        /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("h3", { className: "wb-heading", children: count(detail.steps.length, "operation") }),
        /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Steps, { steps: detail.steps, subsystem: detail.subsystem })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("div", { className: "wb-small", children: /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(
        Facts,
        {
          rows: {
            Proposed: /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)(import_jsx_runtime32.Fragment, { children: [
              dateTime(detail.created_at),
              " (",
              /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Ago, { at: detail.created_at }),
              ")"
            ] }),
            By: ORIGINS[detail.origin] ?? detail.origin,
            For: storeName(detail)
          }
        }
      ) })
    ] });
  }
  function Steps({ steps, subsystem, whole }) {
    if (!steps.length)
      return /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("p", { className: "wb-dim", children: "Its operations can't be read. Raw shows the file as it is." });
    const text = (value) => value && /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("div", { className: whole ? "wb-text" : "wb-text wb-clamp", children: value });
    return steps.map((step, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: steps are known by their place.
      /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)("div", { className: "wb-card wb-step wb-stack wb-tight", children: [
        /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)("div", { className: "wb-row", children: [
          /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Badge, { children: label(step.action) || "Unknown" }),
          /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("span", { className: "wb-clip", children: [storeName({ subsystem, target: step.target }), step.file].filter(Boolean).join(" · ") })
        ] }),
        whole && /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("p", { className: "wb-dim", children: /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Prose, { children: step.intent }) }),
        /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(
          Facts,
          {
            rows: {
              Finds: text(step.old_text),
              "In the entry": whole && text(step.entry),
              Writes: text(step.new_text)
            }
          }
        )
      ] }, index)
    ));
  }
  function Edits({ diff: diff2 }) {
    if (!diff2.edits.length) {
      return /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("p", { className: "wb-dim", children: "It would change nothing." });
    }
    return diff2.edits.map(({ label: name2, before, after }, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: two edits can have one label.
      /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)("section", { className: "wb-stack wb-tight", children: [
        diff2.subsystem === "skills" && /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)("p", { className: "wb-mono wb-dim", children: [
          name2,
          " ",
          (before === null || after === null) && /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Badge, { children: before === null ? "New" : "Deleted" })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Diff2, { before: before ?? "", after: after ?? "" })
      ] }, index)
    ));
  }
  function Raw({ id }) {
    return /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Loaded, { reading: useRead("/memory/raw", { ref: id }), children: ({ path, raw }) => /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)(import_jsx_runtime32.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("p", { className: "wb-dim wb-mono wb-text", children: path }),
      /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("pre", { className: "wb-code", children: raw })
    ] }) });
  }
  function Verify({ id }) {
    return /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(Loaded, { reading: useRead("/memory/verify", { ref: id }), children: ({ items }) => items.map((proposal) => /* @__PURE__ */ (0, import_jsx_runtime32.jsxs)("div", { className: "wb-stack", children: [
      /* @__PURE__ */ (0, import_jsx_runtime32.jsx)("p", { className: "wb-dim", children: "Tried against what is stored now, without writing anything." }),
      /* @__PURE__ */ (0, import_jsx_runtime32.jsx)(
        Facts,
        {
          rows: {
            State: label(proposal.state),
            "Can be approved": proposal.state === "ready" ? "Yes" : "Not as it is",
            "Space to free": proposal.free && count(proposal.free, "character"),
            Rivals: proposal.rivals.length || "None"
          }
        }
      )
    ] }, proposal.id)) });
  }

  // desktop/src/memory/pending/keys.ts
  var DECIDING = ["a", "r"];
  function workQueue(event, queue, setView) {
    const key = event.key.toLowerCase();
    const inList = event.target.matches("[data-takes-keys]");
    if (event.ctrlKey || event.metaKey) {
      if (inList && key === "a") queue.tick(queue.shown, true);
      return inList && key === "a";
    }
    const step = LIST_STEPS[key];
    const view = VIEWS[Number(key) - 1];
    if (step && (inList || key.length === 1)) queue.goTo(queue.index + step, { ticking: event.shiftKey });
    else if (view) setView(view);
    else if (queue.current && (key === "x" || key === " " && inList)) {
      queue.tick([queue.current], !queue.tickedIds.has(queue.current.id));
    } else if (cancels(event) && inList && queue.ticked.length) queue.tick(queue.ticked, false);
    else {
      const shortcut = event.shiftKey && /^[a-z]$/.test(key) ? `Shift+${key}` : key;
      return pressControl(event, shortcut, DECIDING.includes(shortcut) ? () => queue.missKey() : void 0);
    }
    return true;
  }

  // desktop/src/memory/pending/proposal-list.tsx
  var import_react25 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime33 = __toESM(require_dashboard_react(), 1);
  var ROW_PX = 56;
  var SPARE_ROWS = 4;
  function ProposalList({ queue }) {
    const { shown, index, current, tickedIds } = queue;
    const ref = (0, import_react25.useRef)(null);
    const listId = (0, import_react25.useId)();
    const now = useNow();
    const corrections = useCorrections().all;
    const [topRow, setTopRow] = (0, import_react25.useState)(0);
    (0, import_react25.useLayoutEffect)(() => {
      const list = ref.current;
      if (!list) return;
      const top = index * ROW_PX;
      list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + ROW_PX - list.clientHeight));
      setTopRow(Math.floor(list.scrollTop / ROW_PX));
    }, [current?.id, queue.filter]);
    function click(event, proposal, at) {
      const onTick = event.target.closest(".wb-tick") || event.ctrlKey || event.metaKey;
      if (onTick && !event.shiftKey) queue.tick([proposal], !tickedIds.has(proposal.id));
      queue.goTo(at, { ticking: event.shiftKey, clicked: true });
    }
    const rowCount = Math.ceil(innerHeight / ROW_PX) + 2 * SPARE_ROWS;
    const first = Math.max(0, Math.min(topRow - SPARE_ROWS, shown.length - rowCount));
    const rows = shown.slice(first, first + rowCount);
    return (
      // biome-ignore lint/a11y/useSemanticElements: a select can hold neither these rows nor so many.
      /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(
        "div",
        {
          ref,
          role: "listbox ",
          "data-takes-keys": true,
          "aria-label": "Proposals",
          "aria-activedescendant": current && rows.includes(current) ? `${listId}-${index}` : void 0,
          tabIndex: 0,
          className: "wb-scroll wb-proposals",
          onScroll: (event) => setTopRow(Math.floor(event.currentTarget.scrollTop / ROW_PX)),
          children: /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("div", { style: { height: shown.length * ROW_PX, paddingTop: first * ROW_PX }, children: rows.map((proposal, offset) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list takes the keys.
            /* @__PURE__ */ (0, import_jsx_runtime33.jsxs)(
              "div",
              {
                id: `${listId}-${first + offset}`,
                role: "option",
                "aria-selected": proposal === current,
                "aria-checked": tickedIds.has(proposal.id),
                "aria-posinset": first + offset + 1,
                "aria-setsize": shown.length,
                "data-state": proposal.state,
                className: "wb-item wb-proposal",
                style: { height: ROW_PX },
                onClick: (event) => click(event, proposal, first + offset),
                children: [
                  /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("span", { className: "wb-tick", children: /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Icon, { name: "check" }) }),
                  /* @__PURE__ */ (0, import_jsx_runtime33.jsxs)("div", { className: "wb-grow", children: [
                    /* @__PURE__ */ (0, import_jsx_runtime33.jsx)("div", { className: "wb-clip wb-proposal-summary", children: proposal.summary }),
                    /* @__PURE__ */ (0, import_jsx_runtime33.jsxs)("div", { className: "wb-clip wb-dim wb-small", children: [
                      storeName(proposal),
                      " · ",
                      ago(proposal.created_at, now),
                      proposal.origin === "review" && " · by a review",
                      proposal.rivals.length > 0 && " · has a rival"
                    ] })
                  ] }),
                  corrections[proposal.id] && /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Badge, { tone: "warn", children: "Unsaved" }),
                  proposal.state !== "ready" && /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(StateBadge, { state: proposal.state })
                ]
              },
              proposal.id
            )
          )) })
        }
      )
    );
  }
  function StateBadge({ state }) {
    return /* @__PURE__ */ (0, import_jsx_runtime33.jsx)(Badge, { tone: STATE_TONES[state], children: label(state) });
  }

  // desktop/src/memory/pending/proposal-pane.tsx
  var import_react26 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime34 = __toESM(require_dashboard_react(), 1);
  var SETTLE_MS = 60;
  function useView() {
    const [{ part }] = usePlace();
    const amend = useAmend();
    return [
      VIEWS.find((view) => view === part) ?? "overview",
      (view) => amend({ part: view }, { replace: true })
    ];
  }
  function useReadings(proposal) {
    const ref = proposal?.id ?? "";
    const enabled = useSettled(ref, SETTLE_MS) === ref && ref !== "";
    return {
      detail: useRead("/memory/show", { ref }, { enabled }),
      diff: useRead("/memory/diff", { ref }, { enabled })
    };
  }
  function ProposalPane({ proposal: listed, waits, sliding, next, decide, show, focusList }) {
    const readings = useReadings(waits ? listed : void 0);
    useReadings(next);
    const [view, setView] = useView();
    const corrections = useCorrections();
    const add = useChange("/memory/add");
    const announce = useAnnounce();
    const wantsField = (0, import_react26.useRef)(false);
    const correction = corrections.all[listed.id];
    const { editable = null, advice } = readings.detail.data ?? {};
    const { anyway, fingerprint = listed.fingerprint } = readings.diff.data ?? {};
    const proposal = { ...listed, fingerprint };
    function act(verdict, on = proposal, makeRoom = false) {
      focusList();
      decide({ verdict, proposals: [on], makeRoom });
    }
    function edit() {
      wantsField.current = true;
      corrections.set({ proposal: listed, original: editable ?? "", text: editable ?? "", ...correction });
    }
    function focusIfWanted(field) {
      if (!field || !wantsField.current) return;
      wantsField.current = false;
      field.focus();
      field.setSelectionRange(field.value.length, field.value.length);
    }
    function cancel(typed) {
      corrections.discard(typed);
      focusList();
    }
    function store2({ text }) {
      if (!text.trim()) return;
      focusList();
      if (waits)
        return decide({
          verdict: "approve",
          proposals: [{ ...proposal, fingerprint: anyway ?? fingerprint }],
          text
        });
      void add.run({ target: listed.target === "user" ? "user" : "memory", text }, ({ change: change3 }) => {
        corrections.stored(listed.id, text);
        announce("Saved as a new entry.", change3?.id);
      });
    }
    function editorKey(event, typed) {
      if (cancels(event)) cancel(typed);
      if (accepts(event)) store2(typed);
    }
    return /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)("div", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)("div", { className: "wb-proposal-head", children: [
        /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)("div", { className: "wb-row", children: [
          /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)("h2", { className: "wb-grow wb-clamp", children: [
            proposal.subsystem === "skills" && `${storeName(proposal)}: `,
            proposal.summary
          ] }),
          waits && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(StateBadge, { state: proposal.state })
        ] }),
        !correction && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(
          Tabs,
          {
            label: "Views of the proposal",
            options: VIEWS.map((id) => ({ id, label: label(id) })),
            value: view,
            onChange: setView
          }
        )
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Scroll, { label: "Selected proposal", className: "wb-padded wb-stack", children: correction ? /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)(import_jsx_runtime34.Fragment, { children: [
        !waits && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Notice, { tone: "warn", children: "This proposal no longer waits. Your text is not stored." }),
        waits && proposal.state !== "ready" && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Status, { proposal, detail: readings.detail.data, show }),
        /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(
          TextArea,
          {
            ref: focusIfWanted,
            "aria-label": "Text to store",
            "aria-keyshortcuts": "e",
            value: correction.text,
            onChange: (event) => corrections.set({ ...correction, text: event.target.value }),
            onKeyDown: (event) => editorKey(event, correction)
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)("p", { className: "wb-dim wb-small", children: [
          count(characters(correction.text.trim()), "character"),
          ". This is stored as the whole entry."
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Diff2, { before: readings.diff.data?.removed.join("\n") ?? "", after: correction.text })
      ] }) : /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)(import_jsx_runtime34.Fragment, { children: [
        (proposal.state !== "ready" || view === "overview" || view === "verify") && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Status, { proposal, detail: readings.detail.data, show }),
        /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(ProposalView, { view, proposal, ...readings })
      ] }) }, proposal.id),
      correction ? /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)("div", { className: "wb-bar", children: [
        /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(
          Button,
          {
            look: "primary",
            "aria-keyshortcuts": "a",
            disabled: !correction.text.trim(),
            paused: sliding,
            onClick: () => store2(correction),
            children: waits ? "Approve this text" : "Save as a new entry"
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Button, { onClick: () => cancel(correction), children: "Cancel" }),
        /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)("span", { className: "wb-dim wb-small wb-wide-only", children: [
          /* @__PURE__ */ (0, import_jsx_runtime34.jsx)("kbd", { children: "Ctrl" }),
          " ",
          /* @__PURE__ */ (0, import_jsx_runtime34.jsx)("kbd", { children: "Enter" }),
          " stores it, ",
          /* @__PURE__ */ (0, import_jsx_runtime34.jsx)("kbd", { children: "Esc" }),
          " cancels"
        ] })
      ] }, "correcting") : /* @__PURE__ */ (0, import_jsx_runtime34.jsxs)("div", { className: "wb-bar", children: [
        /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(
          Button,
          {
            look: "primary",
            "aria-keyshortcuts": "a",
            disabled: proposal.state !== "ready",
            paused: sliding,
            onClick: () => act("approve"),
            children: "Approve"
          }
        ),
        asksFor(advice, "make_room") && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(
          Button,
          {
            look: "primary",
            subject: advice?.text,
            paused: sliding,
            onClick: () => act("approve", proposal, true),
            children: "Make room"
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(
          Button,
          {
            "aria-keyshortcuts": "e",
            disabled: editable === null || proposal.state === "obsolete",
            onClick: edit,
            children: "Edit"
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(Button, { "aria-keyshortcuts": "r", paused: sliding, onClick: () => act("reject"), children: "Reject" }),
        anyway && /* @__PURE__ */ (0, import_jsx_runtime34.jsx)(
          ConfirmButton,
          {
            look: "quiet",
            confirm: "Apply this diff?",
            shown: { ...proposal, fingerprint: anyway },
            onConfirm: (shown) => act("approve", shown),
            children: "Approve anyway"
          },
          proposal.id
        )
      ] })
    ] });
  }

  // desktop/src/memory/pending/results.tsx
  var import_jsx_runtime35 = __toESM(require_dashboard_react(), 1);
  var REFUSALS_SHOWN = 3;
  var KEYS = [
    ["↑↓", "move"],
    ["a", "approve"],
    ["e", "edit"],
    ["r", "reject"],
    ["x", "select"],
    ["1–5", "views"],
    ["f", "filter"]
  ];
  function Refusals({ decisions, show }) {
    const { refused, dismissRefused, decide, undoError, skip, last } = decisions;
    const moved = roomMade(last?.done.flatMap(({ archived }) => archived) ?? []);
    return /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)(import_jsx_runtime35.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(ErrorNotice, { error: undoError, children: /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Button, { title: "The next Undo takes back the decision before it", onClick: skip, children: "Leave it as decided" }) }),
      last?.done.flatMap(({ warning_advice }) => warning_advice).slice(0, REFUSALS_SHOWN).map((warning) => /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Notice, { tone: "warn", action: /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Remedies, { of: { advice: warning } }), children: /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(AdviceText, { advice: warning }) }, warning.text)),
      moved && /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Notice, { children: moved }),
      refused.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)(Notice, { tone: "bad", action: /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(IconButton, { icon: "close", label: "Dismiss", onClick: dismissRefused }), children: [
        refused.slice(0, REFUSALS_SHOWN).map(({ decision: { id, summary, error }, choice }) => {
          const proposals2 = choice.proposals.filter((proposal) => proposal.id === id);
          const again = () => decide({ ...choice, proposals: proposals2, makeRoom: true });
          return /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("div", { className: "wb-row wb-wrap", children: [
            /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("p", { className: "wb-line-words", children: [
              /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(TextLink, { onClick: () => show(id), children: summary || proposals2[0]?.summary }),
              " was refused. ",
              error && /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(AdviceText, { advice: error.advice })
            ] }),
            error && /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Remedies, { of: { ...error, again } })
          ] }, id);
        }),
        refused.length > REFUSALS_SHOWN && /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("p", { children: [
          "So were ",
          number(refused.length - REFUSALS_SHOWN),
          " more, which still wait."
        ] })
      ] })
    ] });
  }
  function describe({ verdict, done, correction }) {
    if (correction) return `Approved your text: ${correction.text}`;
    const verb = verdict === "approve" ? "Approved" : "Rejected";
    return done.length === 1 ? `${verb}: ${done[0]?.summary}` : `${verb} ${count(done.length, "proposal")}`;
  }
  function describeUndone({ verdict, done }) {
    const decision = verdict === "approve" ? "approval" : "rejection";
    return `Undid the ${decision}: ${done.length === 1 ? "it waits" : `${number(done.length)} wait`} again.`;
  }
  function measure(foot) {
    const observer = new ResizeObserver(
      () => foot.parentElement?.style.setProperty("--wb-foot", `${foot.offsetHeight}px`)
    );
    observer.observe(foot);
    return () => observer.disconnect();
  }
  function Foot(props) {
    return /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("div", { ref: measure, className: "wb-stack wb-tight wb-inbox-foot", children: [
      /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(Refusals, { decisions: props.decisions, show: props.show }),
      /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(LastDecision, { ...props })
    ] });
  }
  function LastDecision({ decisions, queue, focusList }) {
    const { last, undone, busy, undo, refused, undoError } = decisions;
    const said = [
      queue.missedKey && "A key did nothing, so the keys after it were stopped. Go on from this proposal.",
      undoError && "Nothing was undone.",
      refused[0] && `${count(refused.length, "decision")} refused.`,
      undone?.latest && describeUndone(undone.outcome)
    ];
    return /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("div", { className: "wb-row wb-small wb-last-decision", children: [
      /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("div", { className: "wb-row wb-grow", children: [
        /* @__PURE__ */ (0, import_jsx_runtime35.jsx)("span", { className: "wb-clip", role: "status", children: busy ? "Working…" : [said.find(Boolean), last && describe(last)].filter(Boolean).join(" Before that: ") }),
        (last || busy) && /* @__PURE__ */ (0, import_jsx_runtime35.jsx)(
          Button,
          {
            "aria-keyshortcuts": "u",
            title: "Undo (u)",
            subject: undone?.outcome,
            onClick: () => {
              focusList();
              void undo();
            },
            children: "Undo"
          }
        )
      ] }),
      queue.shown.length > 0 && !queue.missedKey && KEYS.map(([key, meaning]) => /* @__PURE__ */ (0, import_jsx_runtime35.jsxs)("span", { className: "wb-dim wb-key-hint", children: [
        /* @__PURE__ */ (0, import_jsx_runtime35.jsx)("kbd", { children: key }),
        " ",
        meaning
      ] }, key))
    ] });
  }

  // desktop/src/memory/pending/pending-view.tsx
  var import_jsx_runtime36 = __toESM(require_dashboard_react(), 1);
  var MAX_LISTED2 = 2e4;
  function PendingView() {
    return /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Loaded, { reading: useRead("/memory/list", { limit: MAX_LISTED2 }), children: (page) => /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Inbox, { page }) });
  }
  function Inbox({ page }) {
    const amend = useAmend();
    const decisions = useDecisions(page.items, (ref) => amend({ ref }, { replace: true }));
    const { waiting } = decisions;
    const queue = useQueue(waiting);
    const corrections = useCorrections().all;
    const [, setView] = useView();
    const inbox = (0, import_react27.useRef)(null);
    const focusList = () => takeKeys(inbox.current);
    function show(ref) {
      amend({ ...!queue.shown.some(({ id }) => id === ref) && NO_FILTER, ref });
      focusList();
    }
    function decideAll(verdict, proposals2) {
      focusList();
      queue.tick(proposals2, false);
      decisions.decide({ verdict, proposals: proposals2 });
    }
    const waits = (id) => waiting.some((proposal) => proposal.id === id);
    const orphans = Object.entries(corrections).filter(([id]) => id !== queue.current?.id && !waits(id));
    return /* @__PURE__ */ (0, import_jsx_runtime36.jsxs)(KeyArea, { ref: inbox, className: "wb-view wb-inbox", onKey: (event) => workQueue(event, queue, setView), children: [
      waiting.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Toolbar, { waiting, queue, decideAll, focusList }),
      page.waiting > page.items.length && /* @__PURE__ */ (0, import_jsx_runtime36.jsxs)(Notice, { children: [
        "These are the oldest ",
        number(page.items.length),
        ". The others follow as you decide on these."
      ] }),
      orphans.map(([id, { text }]) => /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Notice, { tone: "warn", action: /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Button, { onClick: () => show(id), children: "Open it" }), children: /* @__PURE__ */ (0, import_jsx_runtime36.jsxs)("p", { className: "wb-clamp", children: [
        "Your text for a proposal that no longer waits is not stored: ",
        text
      ] }) }, id)),
      queue.missing ? /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(NoLongerWaits, {}) : queue.current ? /* @__PURE__ */ (0, import_jsx_runtime36.jsxs)(Split, { revealed: true, children: [
        /* @__PURE__ */ (0, import_jsx_runtime36.jsxs)("div", { children: [
          /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(ListHead, { queue, total: waiting.length, decideAll }),
          queue.shown.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(ProposalList, { queue })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(
          ProposalPane,
          {
            proposal: queue.current,
            waits: waits(queue.current.id),
            sliding: queue.sliding,
            next: queue.shown[queue.index + 1],
            decide: decisions.decide,
            show,
            focusList
          }
        )
      ] }) : waiting.length ? /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(
        Empty,
        {
          icon: "search",
          title: "No proposal matches",
          action: /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Button, { onClick: () => queue.narrow(NO_FILTER), children: "Clear the filters" })
        }
      ) : /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(NothingWaits, { approval: page.write_approval }),
      /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Foot, { decisions, queue, show, focusList })
    ] });
  }
  function NoLongerWaits() {
    const [, go] = usePlace();
    return /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(
      Empty,
      {
        title: "That proposal no longer waits",
        action: /* @__PURE__ */ (0, import_jsx_runtime36.jsxs)("div", { className: "wb-row", children: [
          /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Button, { onClick: () => go({ tab: "history" }), children: "Open History" }),
          /* @__PURE__ */ (0, import_jsx_runtime36.jsx)(Button, { onClick: () => go({ tab: "memory", view: "pending" }), children: "See what waits" })
        ] }),
        children: "History shows what became of it."
      }
    );
  }

  // desktop/src/memory/stored/stored-view.tsx
  var import_react32 = __toESM(require_dashboard_react(), 1);

  // desktop/src/memory/stored/compaction.tsx
  var import_react28 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime37 = __toESM(require_dashboard_react(), 1);
  var RUNNING_POLL_MS2 = 1500;
  function usePreviews() {
    const [everyMs, setEveryMs] = (0, import_react28.useState)();
    const previews = useRead("/memory/previews", {}, { everyMs }).data?.items ?? [];
    const running = previews.some(({ state }) => state === "running");
    (0, import_react28.useEffect)(() => setEveryMs(running ? RUNNING_POLL_MS2 : void 0), [running]);
    return previews;
  }
  function useCompaction(target, previews) {
    const compact = useChange("/memory/compact");
    const discard = useChange("/memory/discard");
    const { address } = useShell();
    const [{ ref }] = usePlace();
    const amend = useAmend();
    const preview2 = previews.find((each) => each.current && each.target === target);
    return {
      preview: preview2,
      reviewing: preview2?.state === "ready" && preview2.id === ref ? preview2 : void 0,
      busy: preview2?.state === "running" || compact.busy,
      start() {
        const before = address.get();
        void compact.run({ target }, ({ id }) => address.get() === before && amend({ ref: id }));
      },
      discard: () => preview2 && discard.run({ preview: preview2.id }),
      open: () => amend({ ref: preview2?.id }),
      putAside: () => amend({ ref: null })
    };
  }
  function CompactButton({ compaction, disabled }) {
    return /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(
      Button,
      {
        title: "Your model proposes a shorter version. Nothing is written until you apply it.",
        disabled: disabled || compaction.busy || compaction.preview?.state === "ready",
        onClick: compaction.start,
        children: "Compact with AI"
      }
    );
  }
  function CompactionStatus({ compaction }) {
    const { preview: preview2, reviewing, discard, open } = compaction;
    if (!preview2 || reviewing) return null;
    if (preview2.state === "running") {
      return /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(Notice, { action: /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(Button, { onClick: discard, children: "Cancel" }), children: /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(Progress, { preview: preview2 }) });
    }
    if (preview2.state === "ready") {
      return /* @__PURE__ */ (0, import_jsx_runtime37.jsxs)(Notice, { tone: "good", action: /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(Button, { onClick: open, children: "Review" }), children: [
        "A compaction is ready. It would free ",
        count(preview2.freed, "character"),
        "."
      ] });
    }
    const dismiss = /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(Button, { onClick: discard, children: "Dismiss" });
    if (preview2.error) {
      const { advice } = preview2.error;
      return /* @__PURE__ */ (0, import_jsx_runtime37.jsxs)(ErrorNotice, { error: { advice: { ...advice, text: `Compaction failed. ${advice.text}` } }, children: [
        /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(Button, { onClick: compaction.start, children: "Try again" }),
        dismiss
      ] });
    }
    return /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(Notice, { action: dismiss, children: /* @__PURE__ */ (0, import_jsx_runtime37.jsx)(Prose, { children: preview2.reason ?? "" }) });
  }
  function Progress({ preview: preview2 }) {
    const elapsed2 = (useNow(1e3) - Date.parse(preview2.started_at)) / 1e3;
    return /* @__PURE__ */ (0, import_jsx_runtime37.jsxs)("div", { className: "wb-row", children: [
      /* @__PURE__ */ (0, import_jsx_runtime37.jsx)("span", { className: "wb-spinner" }),
      /* @__PURE__ */ (0, import_jsx_runtime37.jsxs)("span", { children: [
        "Compacting ",
        STORE_NAMES[preview2.target],
        ", pass ",
        Math.max(1, preview2.passes),
        " of at most",
        " ",
        preview2.max_passes,
        " · ",
        /* @__PURE__ */ (0, import_jsx_runtime37.jsx)("span", { role: "timer", children: duration(elapsed2) }),
        ".",
        " ",
        /* @__PURE__ */ (0, import_jsx_runtime37.jsx)("span", { className: "wb-dim", children: "You can leave this tab meanwhile." })
      ] })
    ] });
  }

  // desktop/src/memory/stored/editors.ts
  var SEPARATOR_CHARACTERS = 3;
  var NEW = "new";
  var editorOf = ({ target, id, text }) => ({ target, id, original: text, text });
  var isUnsaved = ({ original, text }) => text.trim() !== original;
  function sizeWith(editor, store2, replaced) {
    const typed = characters(editor.text.trim());
    if (!isUnsaved(editor)) return store2.characters;
    if (replaced) return store2.characters - replaced.characters + typed;
    return store2.characters + typed + (store2.count ? SEPARATOR_CHARACTERS : 0);
  }
  function useEditors(target) {
    const [typed, setTyped] = useTyped(`entries/${target}`, []);
    const discarded = useDiscarded();
    function set(editor) {
      const kept = editor.text === editor.original ? [] : [editor];
      setTyped(
        (all) => all.some(({ id }) => id === editor.id) ? all.flatMap((other) => other.id === editor.id ? kept : [other]) : [...all, ...kept]
      );
    }
    return {
      typed,
      set,
      discard(editor) {
        set({ ...editor, text: editor.original });
        if (isUnsaved(editor)) discarded(() => set(editor));
      },
      /** The text that was sent is now this entry. What was typed since stays. */
      saved(sent, entry2) {
        setTyped(
          (all) => all.flatMap((other) => {
            if (other.id !== sent.id) return [other];
            return other.text === sent.text ? [] : [{ ...editorOf(entry2), text: other.text }];
          })
        );
      }
    };
  }

  // desktop/src/memory/stored/entry-editor.tsx
  var import_react29 = __toESM(require_dashboard_react(), 1);

  // desktop/src/memory/stored/binding.tsx
  var import_jsx_runtime38 = __toESM(require_dashboard_react(), 1);
  function Binding({ entry: entry2 }) {
    const available = usePulse().data?.features.freshness;
    const confirm = useChange("/memory/confirm", { inline: true });
    const unbind = useChange("/memory/unbind");
    const announce = useAnnounce();
    const [source, setSource] = useTyped(`binding/${entry2.id}`, null);
    const bind = useChange("/memory/bind", { inline: true, typed: source });
    const { args } = useSource(source);
    const { binding } = entry2;
    if (!available) return null;
    function submit(event) {
      event.preventDefault();
      void bind.run({ entry: entry2.id, ...args }, ({ change: change3 }) => {
        setSource(null);
        announce("Bound.", change3);
      });
    }
    return /* @__PURE__ */ (0, import_jsx_runtime38.jsxs)("section", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ (0, import_jsx_runtime38.jsx)("h3", { className: "wb-heading", children: "Source" }),
      source ? /* @__PURE__ */ (0, import_jsx_runtime38.jsxs)("form", { className: "wb-card wb-line wb-stack", onSubmit: submit, children: [
        /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(SourceFields, { source, onChange: setSource }),
        /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(ErrorNotice, { error: bind.error }),
        /* @__PURE__ */ (0, import_jsx_runtime38.jsxs)("div", { className: "wb-row", children: [
          /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(Button, { type: "submit", look: "primary", disabled: bind.busy, children: "Bind" }),
          /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(Button, { onClick: () => setSource(null), children: "Cancel" })
        ] })
      ] }) : binding ? /* @__PURE__ */ (0, import_jsx_runtime38.jsxs)("div", { className: "wb-card wb-line wb-stack wb-tight", children: [
        /* @__PURE__ */ (0, import_jsx_runtime38.jsxs)("div", { className: "wb-row wb-wrap", children: [
          /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(Badge, { tone: binding.status === "FRESH" ? "good" : "warn", children: statusName(binding.status) }),
          /* @__PURE__ */ (0, import_jsx_runtime38.jsx)("p", { className: "wb-mono wb-line-words", title: binding.workspace, children: sourcePlace(binding) }),
          /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(Button, { look: "quiet", onClick: () => setSource({ ...NO_SOURCE, workspace: binding.workspace }), children: "Another file" }),
          /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(
            Button,
            {
              look: "quiet",
              onClick: () => unbind.run({ entry: entry2.id }, ({ change: change3 }) => announce("Unbound.", change3)),
              children: "Unbind"
            }
          )
        ] }),
        !binding.reason && /* @__PURE__ */ (0, import_jsx_runtime38.jsxs)("p", { className: "wb-dim wb-small", children: [
          "The source hasn't changed.",
          binding.automatic && " Workbench bound it when the agent saved it."
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(SourceNow, { source: binding }),
        /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(
          ConfirmSource,
          {
            id: `entry/${entry2.id}`,
            source: binding,
            change: confirm,
            onConfirm: (anchor, onDone) => confirm.run(
              { entry: entry2.id, shown: binding.current, ...anchor },
              ({ change: change3 }) => onDone(change3)
            )
          }
        )
      ] }) : /* @__PURE__ */ (0, import_jsx_runtime38.jsxs)("div", { className: "wb-row wb-wrap", children: [
        /* @__PURE__ */ (0, import_jsx_runtime38.jsx)("p", { className: "wb-dim wb-small wb-line-words", children: "Bind this entry to a file, and every chat is warned when the file changes." }),
        /* @__PURE__ */ (0, import_jsx_runtime38.jsx)(Button, { onClick: () => setSource(NO_SOURCE), children: "Bind to a file" })
      ] })
    ] });
  }

  // desktop/src/memory/stored/story.tsx
  var import_jsx_runtime39 = __toESM(require_dashboard_react(), 1);
  var AUTHORS = {
    user: "you",
    agent: "the agent",
    review: "a background review",
    outside: "another program"
  };
  function Saved({ of: { saved_at, saved_by, person } }) {
    if (!saved_at) return "Saved before history began";
    return /* @__PURE__ */ (0, import_jsx_runtime39.jsxs)(import_jsx_runtime39.Fragment, { children: [
      "Saved ",
      /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(Ago, { at: saved_at }),
      saved_by && ` by ${saved_by === "user" && person || AUTHORS[saved_by]}`
    ] });
  }
  function Story({ entry: entry2 }) {
    return /* @__PURE__ */ (0, import_jsx_runtime39.jsxs)("section", { className: "wb-stack wb-tight", "aria-label": "Why it is there", children: [
      /* @__PURE__ */ (0, import_jsx_runtime39.jsx)("h3", { className: "wb-heading", children: "Why it is there" }),
      /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(Loaded, { reading: useRead("/memory/why", { entry: entry2.id }), children: (story) => /* @__PURE__ */ (0, import_jsx_runtime39.jsxs)("ol", { className: "wb-card wb-list", children: [
        /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(Wording, { saving: story }),
        story.earlier.map((saving) => /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(Wording, { saving, earlier: true }, `${saving.change} ${saving.text}`))
      ] }) })
    ] });
  }
  function Wording({ saving, earlier }) {
    const { text, change: change3, proposal, chat, chat_title, person, asked, answered } = saving;
    const quoted = (said) => said && /* @__PURE__ */ (0, import_jsx_runtime39.jsx)("span", { className: "wb-clamp", title: masked(said), children: masked(said) });
    return /* @__PURE__ */ (0, import_jsx_runtime39.jsxs)("li", { className: "wb-line wb-stack wb-tight wb-small", children: [
      /* @__PURE__ */ (0, import_jsx_runtime39.jsxs)("p", { children: [
        /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(Saved, { of: saving }),
        proposal && ", after approval",
        change3 && /* @__PURE__ */ (0, import_jsx_runtime39.jsxs)(import_jsx_runtime39.Fragment, { children: [
          " ",
          "(",
          /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(ChangeLink, { id: change3 }),
          ")"
        ] })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(
        Facts,
        {
          rows: {
            "It read": earlier && quoted(text),
            "In the chat": chat && /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(ChatLink, { id: chat, title: chat_title }),
            [person ? `${capitalized(person)} said` : "You said"]: quoted(asked),
            "It answered": quoted(answered)
          }
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime39.jsx)(Sources, { sources: saving.sources })
    ] });
  }

  // desktop/src/memory/stored/entry-editor.tsx
  var import_jsx_runtime40 = __toESM(require_dashboard_react(), 1);
  function EntryEditor({ editor, editors, store: store2, stored }) {
    const { address } = useShell();
    const add = useChange("/memory/add", { inline: true, typed: editor.text });
    const edit = useChange("/memory/edit", { inline: true, typed: editor.text });
    const remove = useChange("/memory/remove");
    const move = useChange("/memory/move");
    const archive2 = useChange("/memory/archive", { inline: true });
    const pin = useChange("/memory/pin");
    const unpin = useChange("/memory/unpin");
    const announce = useAnnounce();
    const findingsOn = useFindings();
    const field = (0, import_react29.useRef)(null);
    const { target, id, text } = editor;
    const entry2 = stored.find((each) => each.id === id);
    const busy = [add, edit, remove, move, archive2].some((change3) => change3.busy);
    const unsaved = isUnsaved(editor);
    const gone = !busy && !entry2 && id !== NEW;
    const fate = useRead("/memory/successor", { entry: id }, { enabled: gone }).data;
    const theirs = gone ? stored.find((each) => each.id === fate?.id) : void 0;
    const other = target === "memory" ? "user" : "memory";
    const over = sizeWith(editor, store2, entry2) - store2.limit;
    const savable = text.trim() !== "" && (unsaved || gone);
    function moveOn(ref) {
      if (address.get().ref === id) address.go({ ...address.get(), ref }, { replace: true });
    }
    (0, import_react29.useEffect)(() => {
      add.clearError();
      edit.clearError();
      archive2.clearError();
      if (id === NEW) field.current?.focus();
    }, [id]);
    (0, import_react29.useEffect)(() => {
      const same = gone && (unsaved ? stored.find((each) => each.text === text.trim()) : theirs);
      if (!same) return;
      editors.saved(editor, same);
      moveOn(same.id);
    });
    function save(replacing) {
      function onDone({ entry: saved, change: change3, archived, message }) {
        if (!saved) return;
        editors.saved(editor, saved);
        moveOn(saved.id);
        announce(change3 ? `Saved. ${roomMade(archived)} ${plain(message)}` : plain(message), change3?.id);
      }
      void (replacing ? edit.run({ entry: replacing.id, text, whole: true }, onDone) : add.run({ target, text }, onDone));
    }
    const saveInTurn = useQueuedSave(busy, () => savable && !gone && save(entry2));
    const left = (said) => (outcome) => {
      if (!unsaved) moveOn(null);
      const others = outcome.archived.filter((moved) => moved.text !== entry2?.text);
      announce(`${said} ${roomMade(others)} ${plain(outcome.message)}`, outcome.change?.id);
    };
    function discard(next) {
      editors.discard(editor);
      moveOn(next);
    }
    function togglePin() {
      archive2.clearError();
      void (entry2?.pinned ? unpin : pin).run(
        { entry: id },
        ({ pinned, change: change3 }) => announce(pinned ? "Pinned." : "Unpinned.", change3)
      );
    }
    function onKeyDown(event) {
      if (!saves(event) && !accepts(event)) return;
      event.preventDefault();
      saveInTurn();
    }
    return /* @__PURE__ */ (0, import_jsx_runtime40.jsxs)("div", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime40.jsxs)("div", { className: "wb-bar wb-editor-head", children: [
        /* @__PURE__ */ (0, import_jsx_runtime40.jsx)("h2", { children: id === NEW ? "New entry" : "Entry" }),
        /* @__PURE__ */ (0, import_jsx_runtime40.jsx)("span", { role: "status", className: "wb-row wb-grow", children: gone ? fate && /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(Badge, { tone: "bad", children: theirs ? "Changed elsewhere" : "No longer stored" }) : unsaved ? /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(Badge, { tone: "warn", children: "Unsaved" }) : entry2 && !archive2.error && /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(Badge, { tone: "good", children: "Saved" }) }),
        entry2 && /* @__PURE__ */ (0, import_jsx_runtime40.jsxs)("div", { className: "wb-row wb-wrap wb-tight", children: [
          /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(Button, { look: "quiet", title: "The agent can't change a pinned entry", onClick: togglePin, children: entry2.pinned ? "Unpin" : "Pin" }),
          /* @__PURE__ */ (0, import_jsx_runtime40.jsxs)(
            Button,
            {
              look: "quiet",
              disabled: unsaved,
              onClick: () => move.run({ entry: id, target: other }, left(`Moved to ${STORE_NAMES[other]}.`)),
              children: [
                "Move to ",
                STORE_NAMES[other]
              ]
            }
          ),
          /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(
            Button,
            {
              look: "quiet",
              title: "It frees its room, and the agent is still told it when a message is about it",
              disabled: unsaved,
              onClick: () => archive2.run({ entries: [id] }, left("Archived.")),
              children: "Archive"
            }
          ),
          /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(
            ConfirmButton,
            {
              look: "quiet",
              confirm: "Delete it?",
              onConfirm: () => remove.run({ entry: id }, left("Deleted.")),
              children: "Delete"
            },
            id
          )
        ] })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime40.jsxs)(Scroll, { label: "Editor", className: "wb-padded wb-stack", children: [
        entry2?.flagged && /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(Notice, { tone: "bad", children: /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(Prose, { children: entry2.flagged }) }),
        /* @__PURE__ */ (0, import_jsx_runtime40.jsxs)("div", { className: "wb-stack wb-tight", children: [
          /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(
            TextArea,
            {
              ref: field,
              "aria-label": "Text of the entry",
              placeholder: "One fact that the agent should know in every chat",
              value: text,
              onChange: (event) => editors.set({ ...editor, text: event.target.value }),
              onKeyDown
            }
          ),
          /* @__PURE__ */ (0, import_jsx_runtime40.jsxs)("p", { className: "wb-small wb-toned", "data-tone": unsaved && over > 0 ? "bad" : "neutral", children: [
            count(characters(text.trim()), "character"),
            unsaved && (over > 0 ? `; the store would be ${number(over)} over its limit` : `; ${number(-over || 0)} would stay free`)
          ] })
        ] }),
        gone && fate && /* @__PURE__ */ (0, import_jsx_runtime40.jsxs)(Notice, { tone: "warn", children: [
          "Since you opened this entry, it was ",
          theirs ? "changed as shown below" : "removed",
          ". The text above is not stored."
        ] }),
        theirs && /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(Diff2, { before: editor.original, after: theirs.text }),
        /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(ErrorNotice, { error: add.error ?? (gone ? null : edit.error) }),
        /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(ErrorNotice, { error: archive2.error, children: entry2?.pinned && hasStep(archive2.error?.advice, "memory unpin") && /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(Button, { onClick: togglePin, children: "Unpin it" }) }),
        /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(FindingNotices, { findings: findingsOn("entry", id).filter(isUnsaid) }),
        entry2 && /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(Binding, { entry: entry2 }, id),
        entry2 && /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(Story, { entry: entry2 })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime40.jsxs)("div", { className: "wb-bar", children: [
        /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(
          Button,
          {
            look: "primary",
            subject: gone && (theirs?.id ?? "removed"),
            disabled: busy || !savable || gone && !fate,
            onClick: () => save(entry2),
            children: !gone ? "Save" : theirs ? "Keep both" : "Save as a new entry"
          }
        ),
        theirs && /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(Button, { subject: theirs.id, disabled: !savable, onClick: () => save(theirs), children: "Replace it with mine" }),
        /* @__PURE__ */ (0, import_jsx_runtime40.jsx)(
          Button,
          {
            subject: gone,
            disabled: busy || entry2 && !unsaved,
            onClick: () => discard((entry2 ?? theirs)?.id ?? null),
            children: theirs ? "Use what is stored" : entry2 ? "Revert" : "Discard"
          }
        )
      ] })
    ] });
  }

  // desktop/src/memory/stored/preview-editor.tsx
  var import_react30 = __toESM(require_dashboard_react(), 1);

  // desktop/src/memory/stored/loss-report.tsx
  var import_jsx_runtime41 = __toESM(require_dashboard_react(), 1);
  function LossReport({ preview: preview2, putBack }) {
    const { dropped, negations, losses, phrases, inventions, archived, source } = preview2;
    const numbers = [...new Set([...dropped, ...negations, ...losses, ...phrases].map(({ number: number2 }) => number2))];
    return /* @__PURE__ */ (0, import_jsx_runtime41.jsxs)(import_jsx_runtime41.Fragment, { children: [
      !numbers.length && /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(Notice, { tone: "good", children: "No entry, number, name, path or address is lost. Meaning can still shift, so read it through." }),
      numbers.map((place) => {
        const here = ({ number: number2 }) => number2 === place;
        const [isDropped, negation] = [dropped.some(here), negations.some(here)];
        const [literals, words] = [losses.filter(here), phrases.filter(here)];
        return /* @__PURE__ */ (0, import_jsx_runtime41.jsxs)(Notice, { tone: "warn", action: /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(Button, { onClick: () => putBack(place), children: "Put back" }), children: [
          (isDropped || negation || literals.length > 0) && /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(Loss, { dropped: isDropped, negation, literals }),
          words.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime41.jsxs)("p", { children: [
            "Words that are gone: ",
            /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(Literals, { reports: words.map(({ text }) => ({ text, certain: true })) })
          ] }),
          /* @__PURE__ */ (0, import_jsx_runtime41.jsx)("p", { className: "wb-small wb-text", children: source[place - 1] })
        ] }, place);
      }),
      inventions.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime41.jsxs)(Notice, { tone: "warn", children: [
        "Not in the original: ",
        /* @__PURE__ */ (0, import_jsx_runtime41.jsx)(Literals, { reports: inventions })
      ] }),
      archived.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime41.jsxs)("p", { className: "wb-dim wb-small", children: [
        "The archive will keep ",
        count(archived.length, "original"),
        ", word for word."
      ] })
    ] });
  }

  // desktop/src/memory/stored/preview-editor.tsx
  var import_jsx_runtime42 = __toESM(require_dashboard_react(), 1);
  var REVISE_AFTER_MS = 500;
  function PreviewEditor({ preview: preview2, compaction }) {
    const revise = useChange("/memory/revise", { inline: true });
    const announce = useAnnounce();
    const discarded = useDiscarded();
    const [typed, setTyped] = useTyped(`preview/${preview2.id}`, null);
    const settled = useSettled(typed, REVISE_AFTER_MS);
    const entries = typed ?? preview2.entries;
    const apply = useChange("/memory/apply", { inline: true, typed: entries });
    const [locked, setLocked] = (0, import_react30.useState)(0);
    const turns = (0, import_react30.useRef)({ last: Promise.resolve(true), entries });
    const inTurn = (step) => {
      turns.current.last = turns.current.last.then(step);
    };
    if (!locked) turns.current.entries = entries;
    const send2 = (edit) => revise.run({ preview: preview2.id, entries: turns.current.entries, ...edit });
    (0, import_react30.useEffect)(() => {
      if (settled && typed && !locked) inTurn((wentWell) => send2().then(() => wentWell));
    }, [settled]);
    function reviseBy(edit) {
      const lockedAlready = locked > 0;
      setLocked((count2) => count2 + 1);
      inTurn(async (wentWell) => {
        const revised = await (edit === "reset" ? revise.run({ preview: preview2.id, reset: true }) : send2(edit));
        if (revised) {
          turns.current.entries = revised.entries;
          setTyped(null);
          if (edit === "reset") discarded(() => setTyped(entries));
        }
        setLocked((count2) => count2 - 1);
        return Boolean(revised) && (wentWell || !lockedAlready);
      });
    }
    function applyEntries() {
      const waited = locked > 0;
      inTurn(async (wentWell) => {
        if (waited && !wentWell) return true;
        await apply.run({ preview: preview2.id, entries: turns.current.entries }, ({ freed, change: change3 }) => {
          setTyped(null);
          announce(`Compacted, which freed ${count(freed, "character")}.`, change3);
        });
        return true;
      });
    }
    const leaving = (leave) => () => {
      setTyped(null);
      leave();
    };
    const obstacle = revise.error ?? preview2.obstacle ?? apply.error;
    const { before } = preview2;
    const after = preview2.after ?? before;
    return /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)(import_jsx_runtime42.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)("div", { className: "wb-row wb-wrap", children: [
        /* @__PURE__ */ (0, import_jsx_runtime42.jsx)("h2", { children: "Compaction preview" }),
        /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)("div", { className: "wb-stats wb-grow wb-compaction-figures", children: [
          /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)(Stat, { label: preview2.freed < 0 ? "longer" : "shorter", tone: preview2.freed > 0 ? "good" : "warn", children: [
            Math.abs(preview2.reduction_percent),
            "%"
          ] }),
          /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)(Stat, { label: "entries", children: [
            number(before.entries),
            " → ",
            number(after.entries)
          ] }),
          /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)(Stat, { label: "characters", children: [
            number(before.characters),
            " → ",
            number(after.characters)
          ] }),
          /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)(Stat, { label: "tokens", children: [
            "≈",
            number(before.tokens),
            " → ",
            number(after.tokens)
          ] })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(Button, { look: "quiet", onClick: compaction.putAside, children: "Back to entries" }),
        /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(ConfirmButton, { confirm: "Discard the preview?", onConfirm: leaving(compaction.discard), children: "Discard" }),
        /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(
          Button,
          {
            look: "primary",
            disabled: apply.busy || preview2.obstacle !== null && settled === typed,
            onClick: applyEntries,
            children: "Apply"
          }
        )
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(ErrorNotice, { error: obstacle, children: obstacle?.code === "stale" && (preview2.edited || typed ? /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(ConfirmButton, { confirm: "Give up your edits?", onConfirm: leaving(compaction.start), children: "Compact again" }) : /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(Button, { onClick: leaving(compaction.start), children: "Compact again" })) }),
      preview2.undo_advice && /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(Notice, { tone: "warn", children: /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(AdviceText, { advice: preview2.undo_advice }) }),
      /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)("div", { className: "wb-split wb-compaction", children: [
        /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)(Scroll, { label: "Proposed entries", className: "wb-padded wb-stack", children: [
          /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)("div", { className: "wb-row wb-editor-title", children: [
            /* @__PURE__ */ (0, import_jsx_runtime42.jsx)("h3", { className: "wb-heading wb-grow", children: "Proposed entries" }),
            (preview2.edited || typed) && /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(Button, { look: "quiet", onClick: () => reviseBy("reset"), children: "Undo my edits" })
          ] }),
          entries.map((text, index) => {
            const kept = preview2.kept.find((entry2) => entry2.text === text && entries.indexOf(text) === index);
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: an entry that is being edited has only its place.
              /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)("div", { className: "wb-row", children: [
                /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(
                  TextArea,
                  {
                    "aria-label": `Proposed entry ${index + 1}`,
                    readOnly: kept !== void 0 || locked > 0,
                    value: text,
                    onChange: (event) => setTyped(entries.with(index, event.target.value))
                  }
                ),
                kept ? /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(Badge, { title: "It stays word for word", children: label(kept.why) }) : /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(
                  IconButton,
                  {
                    icon: "close",
                    label: `Leave out entry ${index + 1}`,
                    disabled: locked > 0,
                    onClick: () => setTyped(entries.toSpliced(index, 1))
                  }
                )
              ] }, index)
            );
          }),
          /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)("p", { className: "wb-dim wb-small", children: [
            "Proposed by ",
            /* @__PURE__ */ (0, import_jsx_runtime42.jsx)("code", { children: preview2.model ?? "your model" }),
            " in",
            " ",
            count(preview2.passes, "pass", "passes"),
            ", for",
            " ",
            count(preview2.input_tokens + preview2.output_tokens, "token"),
            ". Nothing is written until you apply it."
          ] })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime42.jsxs)(Scroll, { label: "Loss report", className: "wb-padded wb-stack", children: [
          /* @__PURE__ */ (0, import_jsx_runtime42.jsx)("h3", { className: "wb-heading wb-editor-title wb-row", children: "Loss report" }),
          /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(LossReport, { preview: preview2, putBack: (keep) => reviseBy({ keep }) }),
          /* @__PURE__ */ (0, import_jsx_runtime42.jsx)("h3", { className: "wb-heading", children: "What changes" }),
          /* @__PURE__ */ (0, import_jsx_runtime42.jsx)(
            EntryDiff,
            {
              removed: preview2.source.filter((text) => !preview2.entries.includes(text)),
              added: preview2.entries.filter((text) => !preview2.source.includes(text))
            }
          )
        ] })
      ] })
    ] });
  }

  // desktop/src/memory/stored/transfer.tsx
  var import_react31 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime43 = __toESM(require_dashboard_react(), 1);
  var MAX_IMPORT_BYTES = 4e6;
  var STORE_OF_FILE = { "memory.md": "memory", "user.md": "user" };
  var TONES3 = { new: "good", duplicate: "neutral", refused: "bad" };
  function ExportButton() {
    const exporting = useChange("/memory/export");
    const save = () => exporting.run({}, ({ text }) => download("hermes-memory.md", text));
    return /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(Button, { look: "quiet", title: "Save both stores as one Markdown file", onClick: save, children: "Export" });
  }
  function ImportButton({ onFile }) {
    const picker = (0, import_react31.useRef)(null);
    return /* @__PURE__ */ (0, import_jsx_runtime43.jsxs)(import_jsx_runtime43.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(
        Button,
        {
          look: "quiet",
          title: "Add entries out of an export, a MEMORY.md or a USER.md",
          onClick: () => picker.current?.click(),
          children: "Import"
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(
        "input",
        {
          ref: picker,
          type: "file",
          accept: ".md,.txt",
          hidden: true,
          onChange: ({ target }) => {
            if (target.files?.[0]) onFile(target.files[0]);
            target.value = "";
          }
        }
      )
    ] });
  }
  function useImport(target) {
    const { notify } = useShell();
    const importing = useChange("/memory/import");
    const [review, setReview] = (0, import_react31.useState)();
    function examine(args) {
      const intoArchive = args.archive ? void 0 : () => examine({ ...args, archive: true });
      void importing.run(args, (found) => setReview({ ...found, intoArchive }));
    }
    async function start(file) {
      const refuse = (text) => notify({ kind: "error", text: `${file.name} ${text}` });
      if (file.size > MAX_IMPORT_BYTES) return refuse("is too large to import. Split it.");
      try {
        const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
        examine({ text, target: STORE_OF_FILE[file.name.toLowerCase()] ?? target });
      } catch {
        refuse("can't be read as UTF-8 text. Save it as UTF-8, and try again.");
      }
    }
    return { review, start, close: () => setReview(void 0) };
  }
  function ImportReview({ review, close }) {
    const importing = useChange("/memory/import");
    const { notify } = useShell();
    const announce = useAnnounce();
    const added = ({ items }) => count(items.filter(({ state }) => state === "new").length, "entry", "entries");
    async function confirm() {
      const done = await importing.run({ confirm: review.confirm });
      close();
      if (done?.change) announce(`Imported ${added(done)}.`, done.change);
      if (done?.error)
        notify({ kind: "error", text: `Some entries were left out. ${plain(done.error.advice.text)}` });
    }
    return /* @__PURE__ */ (0, import_jsx_runtime43.jsxs)(import_jsx_runtime43.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime43.jsxs)("div", { className: "wb-row wb-wrap", children: [
        /* @__PURE__ */ (0, import_jsx_runtime43.jsx)("h2", { children: "Import" }),
        /* @__PURE__ */ (0, import_jsx_runtime43.jsx)("span", { className: "wb-dim wb-grow", children: review.confirm ? "Nothing is written yet." : "There is nothing to add." }),
        review.intoArchive && review.items.some(({ state }) => state !== "duplicate") && /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(Button, { look: "quiet", onClick: review.intoArchive, children: "Into the archive instead" }),
        /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(Button, { onClick: close, children: "Cancel" }),
        /* @__PURE__ */ (0, import_jsx_runtime43.jsxs)(
          Button,
          {
            look: "primary",
            subject: review,
            disabled: !review.confirm || importing.busy,
            onClick: confirm,
            children: [
              "Add ",
              added(review)
            ]
          }
        )
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(Scroll, { label: "Entries of the file", children: /* @__PURE__ */ (0, import_jsx_runtime43.jsx)("ul", { className: "wb-card wb-list", children: review.items.map(({ target, text, state, archive: archive2, error }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a file can hold the same entry twice.
        /* @__PURE__ */ (0, import_jsx_runtime43.jsxs)("li", { className: "wb-row wb-line", children: [
          /* @__PURE__ */ (0, import_jsx_runtime43.jsxs)("div", { className: "wb-grow", children: [
            /* @__PURE__ */ (0, import_jsx_runtime43.jsx)("p", { className: "wb-text", children: text }),
            /* @__PURE__ */ (0, import_jsx_runtime43.jsxs)("p", { className: "wb-dim wb-small", children: [
              STORE_NAMES[target],
              archive2 && ", archived",
              error && /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(Prose, { children: ` · ${error.advice.text}` })
            ] })
          ] }),
          /* @__PURE__ */ (0, import_jsx_runtime43.jsx)(Badge, { tone: TONES3[state], children: label(state) })
        ] }, index)
      )) }) })
    ] });
  }

  // desktop/src/memory/stored/stored-view.tsx
  var import_jsx_runtime44 = __toESM(require_dashboard_react(), 1);
  function StoredView() {
    return /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Loaded, { reading: useRead("/memory/entries"), children: (list) => /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Stores, { list }) });
  }
  function Stores({ list }) {
    const [place, go] = usePlace();
    const amend = useAmend();
    const { ref } = place;
    const previews = usePreviews();
    const named = [...list.items, ...previews].find(({ id }) => id === ref);
    const target = named?.target ?? (ref === "user" || place.store === "user" && ref !== "memory" ? "user" : "memory");
    const stored = list.items.filter((entry3) => entry3.target === target);
    const store2 = list.stores.find((usage) => usage.target === target);
    const editors = useEditors(target);
    const compaction = useCompaction(target, previews);
    const importing = useImport(target);
    const lastOpen = (0, import_react32.useRef)(void 0);
    const entry2 = stored.find(({ id }) => id === ref);
    const editor = editors.typed.find(({ id }) => id === ref) ?? (entry2 ? editorOf(entry2) : ref === NEW ? { target, id: NEW, original: "", text: "" } : void 0) ?? (lastOpen.current?.id === ref ? lastOpen.current : void 0);
    (0, import_react32.useEffect)(() => {
      lastOpen.current = editor && { ...editor, text: editor.original };
    });
    useSettledPlace({ store: target, ref: ref === target ? null : ref });
    return /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)(import_jsx_runtime44.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("div", { className: "wb-stores", children: list.stores.map((usage) => /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(
        StoreCard,
        {
          store: usage,
          size: usage === store2 && editor ? sizeWith(editor, usage, entry2) : usage.characters,
          current: usage === store2,
          onClick: () => usage !== store2 && go({ tab: "memory", view: "stored", store: usage.target })
        },
        usage.target
      )) }),
      store2?.problem && /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Notice, { tone: "bad", children: /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Prose, { children: store2.problem }) }),
      store2?.enabled === false && /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Notice, { tone: "warn", children: "This store is turned off in Hermes' configuration, so the agent doesn't see it." }),
      list.missing_pins.map((pin) => /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(VanishedPin, { pin }, pin.id)),
      /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(CompactionStatus, { compaction }),
      store2?.problem ? null : importing.review ? /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(ImportReview, { review: importing.review, close: importing.close }) : compaction.reviewing ? /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(PreviewEditor, { preview: compaction.reviewing, compaction }, compaction.reviewing.id) : /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)(import_jsx_runtime44.Fragment, { children: [
        /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("div", { className: "wb-row wb-wrap", children: [
          /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Button, { look: "primary", onClick: () => amend({ ref: NEW }), children: "Add entry" }),
          /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(CompactButton, { compaction, disabled: !stored.length }),
          /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("span", { className: "wb-grow" }),
          /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(ExportButton, {}),
          /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(ImportButton, { onFile: importing.start })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)(Split, { children: [
          /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Entries, { stored, unsaved: editors.typed.filter(isUnsaved) }),
          editor && store2 ? /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(EntryEditor, { editor, editors, store: store2, stored }) : ref && ref !== target && !named ? /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("div", { children: /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(
            Empty,
            {
              icon: "clock",
              title: "That is no longer stored",
              action: /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Button, { onClick: () => go({ tab: "history" }), children: "Open History" })
            }
          ) }) : /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("div", { children: /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Empty, { icon: "file", title: stored.length ? "No entry is open" : "This store is empty", children: stored.length ? "Choose one to edit, pin, archive or delete it. Every change can be undone." : "The agent adds to it as you chat. You can also add an entry, or import a file." }) })
        ] })
      ] })
    ] });
  }
  function StoreCard({ store: store2, size, current, onClick }) {
    const name2 = STORE_NAMES[store2.target];
    const free = store2.limit - size;
    const tone = fullness(size, store2.limit);
    return /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("section", { "aria-label": `${name2} store`, className: "wb-card wb-store", "data-current": current, children: [
      /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("div", { className: "wb-row", children: [
        /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("h2", { className: "wb-grow", children: /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("button", { type: "button", className: "wb-link", "aria-pressed": current, onClick, children: name2 }) }),
        /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("span", { className: "wb-dim wb-small", children: [
          number(size),
          " of ",
          count(store2.limit, "character"),
          size !== store2.characters && ", once saved"
        ] })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Meter, { label: `${name2} budget`, value: size, max: store2.limit, tone }),
      /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("div", { className: "wb-stats wb-small", children: [
        /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Stat, { label: store2.count === 1 ? "entry" : "entries", children: number(store2.count) }),
        /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)(Stat, { label: "tokens", children: [
          "≈",
          number(store2.tokens)
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Stat, { label: free < 0 ? "over the limit" : "free", tone, children: number(Math.abs(free)) })
      ] })
    ] });
  }
  function VanishedPin({ pin }) {
    const recover = useChange("/memory/recover");
    const unpin = useChange("/memory/unpin");
    const announce = useAnnounce();
    const bringBack = () => recover.run(
      { id: pin.id },
      ({ change: change3, archived }) => announce(`The pinned entry is back. ${roomMade(archived)}`, change3?.id)
    );
    return /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(
      Notice,
      {
        tone: "bad",
        action: /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)(import_jsx_runtime44.Fragment, { children: [
          /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Button, { onClick: bringBack, children: "Bring back" }),
          /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(
            Button,
            {
              look: "quiet",
              onClick: () => unpin.run({ entry: pin.id }, ({ change: change3 }) => announce("Unpinned.", change3)),
              children: "Let go"
            }
          )
        ] }),
        children: /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("p", { className: "wb-clamp", children: [
          STORE_NAMES[pin.target],
          " has lost a pinned entry: ",
          /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("code", { children: masked(pin.text) })
        ] })
      }
    );
  }
  function Entries({ stored, unsaved }) {
    const [place] = usePlace();
    const amend = useAmend();
    const [ref, search] = [place.ref, place.search ?? ""];
    const shown = stored.filter(({ text }) => matches(text, search));
    const findingsOn = useFindings();
    const unstored = unsaved.filter((editor) => !stored.some(({ id }) => id === editor.id));
    return /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("div", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("div", { className: "wb-bar", children: [
        /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(
          Search,
          {
            label: "Search entries",
            value: search,
            onChange: (words) => amend({ search: words }, { replace: true })
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("span", { className: "wb-dim wb-small", role: "status", children: search && `${number(shown.length)} of ${number(stored.length)}` })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)(Scroll, { label: "Entries", className: "wb-rows", children: [
        unstored.map((editor) => /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)(
          "button",
          {
            type: "button",
            className: "wb-item",
            "aria-current": editor.id === ref,
            onClick: () => amend({ ref: editor.id }),
            children: [
              /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("span", { className: "wb-clamp", children: editor.text }),
              /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Badge, { tone: "warn", children: "Unsaved" })
            ]
          },
          editor.id
        )),
        shown.map((entry2) => /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)(
          "button",
          {
            type: "button",
            className: "wb-item",
            "aria-current": entry2.id === ref,
            onClick: () => amend({ ref: entry2.id }),
            children: [
              /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("span", { className: "wb-clamp", children: masked(entry2.text) }),
              /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("span", { className: "wb-row wb-wrap wb-dim wb-small wb-entry-facts", children: [
                /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("span", { children: [
                  count(entry2.characters, "character"),
                  entry2.saved_at && /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)(import_jsx_runtime44.Fragment, { children: [
                    " ",
                    "· ",
                    /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Saved, { of: entry2 })
                  ] })
                ] }),
                entry2.pinned && /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("span", { className: "wb-row wb-tight", children: [
                  /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Icon, { name: "pin" }),
                  " Pinned"
                ] }),
                entry2.binding && /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)("span", { className: "wb-row wb-tight", children: [
                  /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Icon, { name: "link" }),
                  " ",
                  /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("span", { className: "wb-clip", children: entry2.binding.source_path })
                ] }),
                /* @__PURE__ */ (0, import_jsx_runtime44.jsx)("span", { className: "wb-grow" }),
                /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Faults, { entry: entry2, findings: findingsOn("entry", entry2.id) }),
                unsaved.some(({ id }) => id === entry2.id) && /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Badge, { tone: "warn", children: "Unsaved" })
              ] })
            ]
          },
          entry2.id
        )),
        search && !shown.length && /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Empty, { icon: "search", title: "No entry matches" })
      ] })
    ] });
  }
  function Faults({ entry: { binding, flagged }, findings }) {
    return /* @__PURE__ */ (0, import_jsx_runtime44.jsxs)(import_jsx_runtime44.Fragment, { children: [
      binding && binding.status !== "FRESH" && /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Badge, { tone: "warn", children: statusName(binding.status) }),
      flagged && /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(Badge, { tone: "bad", children: "Flagged" }),
      /* @__PURE__ */ (0, import_jsx_runtime44.jsx)(FindingBadges, { findings: findings.filter(isUnsaid) })
    ] });
  }

  // desktop/src/memory/memory-tab.tsx
  var import_jsx_runtime45 = __toESM(require_dashboard_react(), 1);
  var VIEWS2 = [
    { id: "pending", label: "Pending", View: PendingView },
    { id: "stored", label: "Stored", View: StoredView },
    { id: "archive", label: "Archive", View: ArchiveView }
  ];
  function MemoryTab() {
    const waiting = usePulse().data?.waiting ?? 0;
    const { address } = useShell();
    const [place] = usePlace();
    const { id, View } = VIEWS2.find((view) => view.id === place.view) ?? VIEWS2[waiting ? 0 : 1];
    useSettledPlace({ view: id });
    return /* @__PURE__ */ (0, import_jsx_runtime45.jsxs)(import_jsx_runtime45.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime45.jsx)(
        Tabs,
        {
          label: "Memory",
          look: "segments",
          options: VIEWS2.map((view) => ({ ...view, count: view.id === "pending" ? waiting : 0 })),
          value: id,
          onChange: (view) => address.resume("memory", view)
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime45.jsx)(View, {})
    ] });
  }

  // desktop/src/checkup/checkup.tsx
  var import_react34 = __toESM(require_dashboard_react(), 1);

  // desktop/src/checkup/closer-look.tsx
  var import_jsx_runtime46 = __toESM(require_dashboard_react(), 1);
  function CloserLook({ deep: { state, at, tokens: tokens2, advice } }) {
    const start = useChange("/check", { inline: true });
    const cancel = useChange("/check/cancel");
    const running = state === "running";
    if (!tokens2 && !running) return null;
    return /* @__PURE__ */ (0, import_jsx_runtime46.jsxs)("section", { className: "wb-card wb-overview-card", "aria-label": "A closer look", children: [
      /* @__PURE__ */ (0, import_jsx_runtime46.jsx)("h3", { className: "wb-heading", children: "A closer look" }),
      /* @__PURE__ */ (0, import_jsx_runtime46.jsxs)("p", { children: [
        "Contradictions, reworded repeats and passing states take a model to find. It reads memory and SOUL.md, with secrets masked, in one call of about ",
        /* @__PURE__ */ (0, import_jsx_runtime46.jsx)("strong", { children: count(tokens2, "token") }),
        "."
      ] }),
      running || start.busy ? /* @__PURE__ */ (0, import_jsx_runtime46.jsx)(Notice, { action: running && /* @__PURE__ */ (0, import_jsx_runtime46.jsx)(Button, { onClick: () => cancel.run({}), children: "Cancel" }), children: /* @__PURE__ */ (0, import_jsx_runtime46.jsx)(Progress2, { since: running ? at : null }) }) : /* @__PURE__ */ (0, import_jsx_runtime46.jsxs)(import_jsx_runtime46.Fragment, { children: [
        advice && !start.error && /* @__PURE__ */ (0, import_jsx_runtime46.jsxs)(Notice, { tone: "warn", action: /* @__PURE__ */ (0, import_jsx_runtime46.jsx)(Remedies, { of: { advice } }), children: [
          "The last look ",
          state === "failed" ? "didn't finish" : "partly failed",
          ".",
          " ",
          /* @__PURE__ */ (0, import_jsx_runtime46.jsx)(AdviceText, { advice })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime46.jsx)(ErrorNotice, { error: start.error }),
        /* @__PURE__ */ (0, import_jsx_runtime46.jsxs)("div", { className: "wb-row wb-wrap", children: [
          /* @__PURE__ */ (0, import_jsx_runtime46.jsx)(Button, { onClick: () => start.run({ deep: true, limit: 1 }), children: "Look closer with my model" }),
          state === "done" && at && /* @__PURE__ */ (0, import_jsx_runtime46.jsxs)("span", { className: "wb-dim wb-small", children: [
            "It last looked ",
            /* @__PURE__ */ (0, import_jsx_runtime46.jsx)(Ago, { at }),
            "."
          ] })
        ] })
      ] })
    ] });
  }
  function Progress2({ since }) {
    const now = useNow(1e3);
    return /* @__PURE__ */ (0, import_jsx_runtime46.jsxs)("div", { className: "wb-row", children: [
      /* @__PURE__ */ (0, import_jsx_runtime46.jsx)("span", { className: "wb-spinner" }),
      /* @__PURE__ */ (0, import_jsx_runtime46.jsxs)("span", { children: [
        "Your model is reading",
        since && /* @__PURE__ */ (0, import_jsx_runtime46.jsxs)("span", { role: "timer", children: [
          " · ",
          duration((now - Date.parse(since)) / 1e3)
        ] }),
        ".",
        " ",
        /* @__PURE__ */ (0, import_jsx_runtime46.jsx)("span", { className: "wb-dim", children: "You can leave this tab meanwhile." })
      ] })
    ] });
  }

  // desktop/src/checkup/coverage.tsx
  var import_jsx_runtime47 = __toESM(require_dashboard_react(), 1);
  var NAMES = {
    entry: "Memory",
    skill: "Skills",
    soul: "SOUL.md",
    job: "Jobs",
    script: "Scripts",
    note: "Notes",
    setting: "Settings"
  };
  var sharesOf = ({ total, holding, with_findings }) => [
    { tone: "good", amount: holding, words: "verified" },
    { tone: "warn", amount: with_findings, words: "with a finding" },
    { tone: "neutral", amount: total - holding - with_findings, words: "not verified" }
  ].filter(({ amount }) => amount > 0);
  function CoveragePicture({ checkup: { coverage, not_checked, kept } }) {
    const there = coverage.filter(({ total }) => total > 0);
    return /* @__PURE__ */ (0, import_jsx_runtime47.jsxs)("section", { className: "wb-card wb-overview-card", "aria-label": "Coverage", children: [
      /* @__PURE__ */ (0, import_jsx_runtime47.jsx)("h3", { className: "wb-heading", children: "Coverage" }),
      there.map((one) => /* @__PURE__ */ (0, import_jsx_runtime47.jsxs)("div", { className: "wb-stack wb-tight", children: [
        /* @__PURE__ */ (0, import_jsx_runtime47.jsxs)("p", { className: "wb-row wb-wrap wb-small", children: [
          /* @__PURE__ */ (0, import_jsx_runtime47.jsx)("span", { className: "wb-grow wb-coverage-name", children: NAMES[one.type] }),
          sharesOf(one).map(({ tone, amount, words }) => /* @__PURE__ */ (0, import_jsx_runtime47.jsxs)("span", { className: "wb-toned", "data-tone": tone, children: [
            number(amount),
            " ",
            words
          ] }, tone))
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime47.jsx)("div", { className: "wb-meter wb-shares", "aria-hidden": true, children: sharesOf(one).map(({ tone, amount }) => /* @__PURE__ */ (0, import_jsx_runtime47.jsx)("div", { "data-tone": tone, style: { flexGrow: amount } }, tone)) })
      ] }, one.type)),
      /* @__PURE__ */ (0, import_jsx_runtime47.jsx)("p", { className: "wb-dim wb-small wb-text", children: /* @__PURE__ */ (0, import_jsx_runtime47.jsx)(Prose, { children: [
        there.length ? "Code can verify a text that names a path, a day, a skill or a source." : "There is nothing to check yet.",
        ...not_checked,
        kept ? `Not shown: ${count(kept, "finding")} that you kept.` : ""
      ].join(" ") }) })
    ] });
  }

  // desktop/src/checkup/fixing.tsx
  var import_react33 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime48 = __toESM(require_dashboard_react(), 1);
  var SETTLE_MS2 = 120;
  var ALL = "all";
  var STORE_FILES = ["MEMORY.md", "USER.md"];
  var NO_REMINDERS = [];
  var useReminders = () => useTyped("fix reminders", NO_REMINDERS);
  function Reminders() {
    const [reminders, set] = useReminders();
    return reminders.map((text) => /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(
      Notice,
      {
        tone: "warn",
        action: /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(Button, { onClick: () => set(reminders.filter((one) => one !== text)), children: "Done" }),
        children: text
      },
      text
    ));
  }
  function useFix(items, { enabled = true, follows = false, inline, onDone }) {
    const mount = useMount();
    const announce = useAnnounce();
    const [, remind] = useReminders();
    const asked = items.join();
    const apply = useChange("/check/fix", { inline, typed: asked });
    const revisions = usePulse().data?.revisions;
    const revision = follows && JSON.stringify(revisions);
    const [attempts, setAttempts] = (0, import_react33.useState)(0);
    const [answer, setAnswer] = (0, import_react33.useState)();
    const { preview: preview2, failure } = answer?.asked === asked && answer || {};
    const again = () => setAttempts((made) => made + 1);
    (0, import_react33.useEffect)(() => {
      if (!enabled || apply.busy) return;
      let wanted = true;
      const timer = setTimeout(async () => {
        const outcome = await change2(mount, "/check/fix", { items }).then(
          (preview3) => ({ preview: preview3 }),
          (failure2) => ({ failure: failure2 })
        );
        if (wanted) setAnswer({ asked, ...outcome });
      }, SETTLE_MS2);
      return () => {
        wanted = false;
        clearTimeout(timer);
      };
    }, [asked, enabled, revision, attempts, apply.busy]);
    async function run(confirm) {
      const done = await apply.run({ items, confirm });
      setAnswer(void 0);
      if (!done) return;
      const notes2 = asked === ALL ? "" : sideNotes(done, mount.profile);
      const said = done.change_id ? `Fixed ${count(done.items.length, "finding")}.` : "Nothing to fix.";
      if (done.is_final && notes2) remind((earlier) => [.../* @__PURE__ */ new Set([...earlier, `${said} ${notes2}`])]);
      else announce(`${said} ${notes2}`.trim(), done.undo ? done.change_id : null);
      onDone?.();
    }
    return { preview: preview2, failure, again, run, busy: apply.busy, error: apply.error };
  }
  function FixPreview({ fix: { preview: preview2, failure, again }, brief }) {
    if (failure) {
      return /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(ErrorNotice, { error: failure, children: /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(Button, { onClick: again, children: "Try again" }) });
    }
    if (!preview2) return /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(Loading, {});
    const diffs = /* @__PURE__ */ (0, import_jsx_runtime48.jsxs)(import_jsx_runtime48.Fragment, { children: [
      filesIn(preview2.diff).map(({ name: name2, patch }) => /* @__PURE__ */ (0, import_jsx_runtime48.jsxs)("div", { className: "wb-stack wb-tight", children: [
        /* @__PURE__ */ (0, import_jsx_runtime48.jsx)("p", { className: "wb-dim wb-small", children: name2 }),
        /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(Patch, { text: patch })
      ] }, name2)),
      preview2.items.some(({ kind }) => kind === "expired") && /* @__PURE__ */ (0, import_jsx_runtime48.jsx)("p", { className: "wb-dim", children: "Read what stays: it may have depended on the clause that goes." })
    ] });
    const notes2 = preview2.advice.filter(
      ({ steps }) => !(brief && preview2.confirm && steps.some(({ command }) => command.startsWith("check")))
    );
    return /* @__PURE__ */ (0, import_jsx_runtime48.jsxs)(import_jsx_runtime48.Fragment, { children: [
      brief ? preview2.diff && /* @__PURE__ */ (0, import_jsx_runtime48.jsxs)("details", { children: [
        /* @__PURE__ */ (0, import_jsx_runtime48.jsx)("summary", { children: "Show the exact changes" }),
        /* @__PURE__ */ (0, import_jsx_runtime48.jsx)("div", { className: "wb-stack", children: diffs })
      ] }) : diffs,
      notes2.map((advice) => /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(
        Notice,
        {
          tone: preview2.is_final ? "warn" : "neutral",
          action: /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(Remedies, { of: { advice } }),
          children: /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(AdviceText, { advice })
        },
        advice.text
      ))
    ] });
  }
  function filesIn(diff2) {
    const patches = diff2.split(/^(?=--- .*\n\+\+\+ .*\n@@)/m).filter(Boolean);
    return patches.map((patch) => {
      const name2 = patch.slice("--- ".length, patch.indexOf("\n"));
      return { name: name2, patch: STORE_FILES.includes(name2) ? patch.replace(/^[ +-]§\n/gm, "") : patch };
    });
  }
  function FixButton({ fix, ...props }) {
    const token = fix.preview?.confirm;
    const steady = useSteady(fix.preview?.diff);
    if (fix.failure || fix.preview && !token) return null;
    if (token && fix.preview?.is_final && steady) {
      return /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(ConfirmButton, { look: "primary", confirm: "Fix it for good?", shown: token, onConfirm: fix.run, ...props });
    }
    return /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(
      Button,
      {
        look: "primary",
        paused: !token || !steady || fix.busy,
        onClick: () => token && fix.run(token),
        ...props
      }
    );
  }
  function FixAll({ findings, close }) {
    const [offered, setOffered] = (0, import_react33.useState)([]);
    const [leftOut, setLeftOut] = (0, import_react33.useState)([]);
    const listed = leftOut.length ? offered.filter(({ id }) => findings.some((one) => one.id === id)) : offered;
    const chosen = listed.map(({ id }) => id).filter((id) => !leftOut.includes(id));
    const left = findings.length - chosen.length;
    const items = leftOut.length ? chosen : [ALL];
    const fix = useFix(items, { enabled: items.length > 0, inline: true, onDone: close });
    if (!leftOut.length && fix.preview && fix.preview.items !== offered) setOffered(fix.preview.items);
    return /* @__PURE__ */ (0, import_jsx_runtime48.jsxs)("section", { className: "wb-card wb-all-fixes", "aria-label": "All fixes", children: [
      /* @__PURE__ */ (0, import_jsx_runtime48.jsxs)("div", { className: "wb-stack wb-padded", children: [
        /* @__PURE__ */ (0, import_jsx_runtime48.jsx)("h3", { children: fix.preview?.confirm === null ? "Nothing can be fixed as one change" : "One change, with one Undo" }),
        /* @__PURE__ */ (0, import_jsx_runtime48.jsx)("ul", { className: "wb-list", children: listed.map(({ id, subject: subject2, text, at_fault, fix: does, kind }) => /* @__PURE__ */ (0, import_jsx_runtime48.jsx)("li", { children: /* @__PURE__ */ (0, import_jsx_runtime48.jsxs)("label", { className: "wb-row wb-choice", children: [
          /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(
            "input",
            {
              type: "checkbox",
              checked: chosen.includes(id),
              onChange: ({ target }) => setLeftOut(target.checked ? leftOut.filter((one) => one !== id) : [...leftOut, id])
            }
          ),
          /* @__PURE__ */ (0, import_jsx_runtime48.jsxs)("span", { className: "wb-grow", children: [
            /* @__PURE__ */ (0, import_jsx_runtime48.jsxs)("span", { className: "wb-clamp", children: [
              subject2.type !== "entry" && `${titleOf(subject2)}: `,
              /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(Marked, { text, parts: at_fault })
            ] }),
            /* @__PURE__ */ (0, import_jsx_runtime48.jsxs)("span", { className: "wb-dim wb-small wb-text", children: [
              label(kind),
              ": ",
              /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(Prose, { children: does ?? "" })
            ] })
          ] })
        ] }) }, id)) }),
        fix.preview?.confirm && left > 0 && /* @__PURE__ */ (0, import_jsx_runtime48.jsxs)("p", { className: "wb-dim", children: [
          "That leaves ",
          count(left, "finding"),
          " to decide one by one."
        ] }),
        items.length ? /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(FixPreview, { fix, brief: true }) : /* @__PURE__ */ (0, import_jsx_runtime48.jsx)("p", { className: "wb-dim", children: "Tick what is to be fixed." })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime48.jsxs)("div", { className: "wb-bar", children: [
        /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(ErrorNotice, { error: fix.error }),
        /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(FixButton, { fix, children: fix.preview ? `Fix ${count(chosen.length, "finding")}` : "Fix" }),
        /* @__PURE__ */ (0, import_jsx_runtime48.jsx)(Button, { onClick: close, children: "Cancel" })
      ] })
    ] });
  }

  // desktop/src/checkup/finding.tsx
  var import_jsx_runtime49 = __toESM(require_dashboard_react(), 1);
  var SHOWN_OTHERS = 20;
  function useEditor() {
    const hasMemory = usePulse().data?.features.memory_review;
    return ({ type, name: ref }) => {
      if (type === "note") return { label: "Edit", place: { tab: "fresh", ref } };
      if (!hasMemory) return void 0;
      if (type === "entry") return { label: "Edit", place: { tab: "memory", view: "stored", ref } };
      return type === "skill" ? { label: "Open the skill", place: { tab: "skills", ref } } : void 0;
    };
  }
  function FindingPane({ finding, sliding, onAct }) {
    const { id, subject: subject2, other, other_subject, also } = finding;
    const [, go] = usePlace();
    const { notify } = useShell();
    const keep = useChange("/check/keep");
    const reopen = useChange("/check/reopen");
    const kept = () => notify({
      kind: "success",
      text: "Kept. The finding stays away until its text or its evidence changes.",
      action: { label: "Undo", run: () => reopen.run({ items: [id] }) }
    });
    const remove = useChange("/memory/remove");
    const announce = useAnnounce();
    const fix = useFix([id], { enabled: finding.fix !== null, follows: true });
    const editorOf2 = useEditor();
    const steps = finding.steps.filter(({ command }) => !command.startsWith("check "));
    const isStored = !steps.some(({ command }) => command === "memory entries");
    const editor = isStored ? editorOf2(subject2) : void 0;
    const links2 = steps.flatMap((step) => linkOf(step) ?? []).filter(({ place }) => !editor || place.ref !== editor.place.ref);
    return /* @__PURE__ */ (0, import_jsx_runtime49.jsxs)("section", { "aria-label": "Selected finding", children: [
      /* @__PURE__ */ (0, import_jsx_runtime49.jsxs)(Scroll, { label: "Evidence and fix", className: "wb-stack wb-padded", children: [
        /* @__PURE__ */ (0, import_jsx_runtime49.jsxs)("p", { className: "wb-text wb-evidence", children: [
          /* @__PURE__ */ (0, import_jsx_runtime49.jsx)(KindBadge, { finding }),
          " ",
          /* @__PURE__ */ (0, import_jsx_runtime49.jsx)(AdviceText, { advice: { text: finding.evidence, steps } })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime49.jsxs)("div", { className: "wb-pair", children: [
          /* @__PURE__ */ (0, import_jsx_runtime49.jsx)(Quote, { ...finding }),
          other && /* @__PURE__ */ (0, import_jsx_runtime49.jsx)(
            Quote,
            {
              title: "The other",
              subject: other_subject ?? subject2,
              link: other_subject ? editorOf2(other_subject) : void 0,
              text: other,
              at_fault: [],
              saved_at: finding.other_saved_at
            }
          )
        ] }),
        also.slice(0, SHOWN_OTHERS).map((one) => /* @__PURE__ */ (0, import_jsx_runtime49.jsx)(Quote, { ...one, link: editorOf2(one.subject) }, `${one.subject.type} ${one.subject.name}`)),
        also.length > SHOWN_OTHERS && /* @__PURE__ */ (0, import_jsx_runtime49.jsxs)("p", { className: "wb-dim", children: [
          "And ",
          number(also.length - SHOWN_OTHERS),
          " more."
        ] }),
        finding.fix ? /* @__PURE__ */ (0, import_jsx_runtime49.jsxs)(import_jsx_runtime49.Fragment, { children: [
          /* @__PURE__ */ (0, import_jsx_runtime49.jsxs)("h3", { children: [
            "The fix: ",
            /* @__PURE__ */ (0, import_jsx_runtime49.jsx)(Prose, { children: finding.fix })
          ] }),
          /* @__PURE__ */ (0, import_jsx_runtime49.jsx)(FixPreview, { fix })
        ] }) : /* @__PURE__ */ (0, import_jsx_runtime49.jsxs)("p", { className: "wb-dim", children: [
          "No safe fix is known.",
          subject2.type === "soul" && " Change SOUL.md in an editor."
        ] })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime49.jsxs)("div", { className: "wb-bar", onClickCapture: onAct, children: [
        finding.fix && /* @__PURE__ */ (0, import_jsx_runtime49.jsx)(FixButton, { fix, "aria-keyshortcuts": "f", children: "Fix" }),
        [editor ?? [], links2].flat().map((link, place) => /* @__PURE__ */ (0, import_jsx_runtime49.jsx)(Button, { "aria-keyshortcuts": place ? void 0 : "e", onClick: () => go(link.place), children: link.label }, link.label)),
        !finding.fix && editor && subject2.type === "entry" && /* @__PURE__ */ (0, import_jsx_runtime49.jsx)(
          Button,
          {
            paused: sliding,
            onClick: () => remove.run({ entry: subject2.name }, ({ change: change3 }) => announce("Deleted.", change3?.id)),
            children: other || also.length ? "Delete the first" : "Delete"
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime49.jsx)(
          Button,
          {
            "aria-keyshortcuts": "r",
            title: "It is right as it is",
            paused: sliding,
            onClick: () => keep.run({ items: [id] }, kept),
            children: "Keep"
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime49.jsx)("span", { className: "wb-dim wb-small wb-mono wb-wide-only wb-finding-id", children: id })
      ] })
    ] });
  }
  function Quote({
    title,
    subject: subject2,
    text,
    at_fault,
    saved_at,
    link
  }) {
    const [, go] = usePlace();
    return /* @__PURE__ */ (0, import_jsx_runtime49.jsxs)("div", { className: "wb-card wb-line wb-quote", children: [
      /* @__PURE__ */ (0, import_jsx_runtime49.jsxs)("p", { className: "wb-row wb-wrap wb-dim wb-small", children: [
        /* @__PURE__ */ (0, import_jsx_runtime49.jsx)("span", { className: "wb-grow wb-text", children: title ?? titleOf(subject2) }),
        saved_at && /* @__PURE__ */ (0, import_jsx_runtime49.jsx)("time", { dateTime: saved_at, children: dateTime(saved_at) })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime49.jsx)("p", { className: "wb-text", children: /* @__PURE__ */ (0, import_jsx_runtime49.jsx)(Marked, { text, parts: at_fault }) }),
      link && /* @__PURE__ */ (0, import_jsx_runtime49.jsx)(TextLink, { onClick: () => go(link.place), children: "Open" })
    ] });
  }

  // desktop/src/checkup/checkup.tsx
  var import_jsx_runtime50 = __toESM(require_dashboard_react(), 1);
  var FIX_ALL = "fixes";
  var ROWS_IN_VIEW = 3;
  var KEYS2 = { "j k": "move", f: "fix", e: "edit", r: "keep" };
  function CheckupSection({ reading, aside }) {
    return /* @__PURE__ */ (0, import_jsx_runtime50.jsx)("section", { className: "wb-stack wb-checkup", "aria-label": "Checkup", children: /* @__PURE__ */ (0, import_jsx_runtime50.jsx)(Loaded, { reading, children: (checkup) => /* @__PURE__ */ (0, import_jsx_runtime50.jsxs)(import_jsx_runtime50.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime50.jsx)(Findings, { checkup, aside }),
      /* @__PURE__ */ (0, import_jsx_runtime50.jsxs)("div", { className: "wb-cards", children: [
        /* @__PURE__ */ (0, import_jsx_runtime50.jsx)(CoveragePicture, { checkup }),
        /* @__PURE__ */ (0, import_jsx_runtime50.jsx)(CloserLook, { deep: checkup.deep })
      ] })
    ] }) }) });
  }
  function useCurrent(findings) {
    const [{ ref }] = usePlace();
    const last = (0, import_react34.useRef)({ id: "", index: 0 });
    const places = [ref, last.current.id].map((wanted) => findings.findIndex(({ id }) => id === wanted));
    const index = places.find((at) => at >= 0) ?? Math.min(last.current.index, findings.length - 1);
    (0, import_react34.useEffect)(() => {
      last.current = { id: findings[index]?.id ?? "", index: Math.max(index, 0) };
    });
    return index;
  }
  function Findings({ checkup: { items, total }, aside }) {
    const [{ view }] = usePlace();
    const amend = useAmend();
    const index = useCurrent(items);
    const current = items[index];
    const fixingAll = view === FIX_ALL && current !== void 0;
    const steady = useSteady(items.map(({ id }) => id).join());
    const section = (0, import_react34.useRef)(null);
    const [unfolded, setUnfolded] = (0, import_react34.useState)(false);
    const actedHere = (0, import_react34.useRef)(false);
    (0, import_react34.useEffect)(() => {
      if (actedHere.current)
        section.current?.querySelector(".wb-evidence")?.scrollIntoView({ block: "nearest" });
      actedHere.current = false;
    }, [current?.id]);
    const heading = `${fixingAll} ${useReminders()[0].length}`;
    const top = (0, import_react34.useRef)(null);
    const headingBefore = (0, import_react34.useRef)(heading);
    (0, import_react34.useEffect)(() => {
      if (headingBefore.current !== heading) top.current?.scrollIntoView({ block: "nearest" });
      headingBefore.current = heading;
    }, [heading]);
    function onKey(event) {
      if (event.ctrlKey || event.metaKey) return false;
      const step = fixingAll ? void 0 : LIST_STEPS[event.key.toLowerCase()];
      if (!step || !current) return pressControl(event, event.key);
      takeKeys(section.current);
      amend({ ref: items[Math.max(0, Math.min(index + step, items.length - 1))]?.id }, { replace: true });
      return true;
    }
    return /* @__PURE__ */ (0, import_jsx_runtime50.jsxs)(KeyArea, { ref: section, className: "wb-stack wb-tight wb-findings", onKey, children: [
      /* @__PURE__ */ (0, import_jsx_runtime50.jsxs)("div", { ref: top, className: "wb-row wb-wrap", children: [
        /* @__PURE__ */ (0, import_jsx_runtime50.jsxs)("h2", { className: "wb-heading wb-grow", children: [
          "Checkup",
          total > 0 && ` · ${count(total, "finding")}`
        ] }),
        aside,
        current && !fixingAll && Object.entries(KEYS2).map(([key, meaning]) => /* @__PURE__ */ (0, import_jsx_runtime50.jsxs)("span", { className: "wb-dim wb-small wb-wide-only", children: [
          /* @__PURE__ */ (0, import_jsx_runtime50.jsx)("kbd", { children: key }),
          " ",
          meaning
        ] }, key)),
        !fixingAll && items.filter(({ fix }) => fix).length > 1 && /* @__PURE__ */ (0, import_jsx_runtime50.jsx)(Button, { onClick: () => amend({ view: FIX_ALL }), children: "Fix all…" })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime50.jsx)(Reminders, {}),
      fixingAll ? /* @__PURE__ */ (0, import_jsx_runtime50.jsx)(FixAll, { findings: items, close: () => amend({ view: void 0 }, { replace: true }) }) : current ? /* @__PURE__ */ (0, import_jsx_runtime50.jsxs)(Split, { className: unfolded ? "wb-unfolded" : "", children: [
        /* @__PURE__ */ (0, import_jsx_runtime50.jsxs)("div", { children: [
          /* @__PURE__ */ (0, import_jsx_runtime50.jsxs)("ul", { className: "wb-scroll wb-list", "aria-label": "Findings", children: [
            items.map((finding) => /* @__PURE__ */ (0, import_jsx_runtime50.jsx)(Row2, { finding, isCurrent: finding === current }, finding.id)),
            total > items.length && /* @__PURE__ */ (0, import_jsx_runtime50.jsxs)("li", { className: "wb-line wb-dim", children: [
              number(total - items.length),
              " more follow these."
            ] })
          ] }),
          items.length > ROWS_IN_VIEW && /* @__PURE__ */ (0, import_jsx_runtime50.jsx)(
            "button",
            {
              type: "button",
              className: "wb-unfold",
              "aria-expanded": unfolded,
              onClick: () => setUnfolded(!unfolded),
              children: unfolded ? "Show fewer" : `Show all ${count(items.length, "finding")}`
            }
          )
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime50.jsx)(
          FindingPane,
          {
            finding: current,
            sliding: !steady,
            onAct: () => {
              actedHere.current = true;
            }
          },
          current.id
        )
      ] }) : /* @__PURE__ */ (0, import_jsx_runtime50.jsxs)("p", { className: "wb-card wb-row wb-line", children: [
        /* @__PURE__ */ (0, import_jsx_runtime50.jsx)(Icon, { name: "check" }),
        " No findings."
      ] })
    ] });
  }
  var Row2 = (0, import_react34.memo)(({ finding, isCurrent }) => {
    const amend = useAmend();
    const row = (0, import_react34.useRef)(null);
    const { address } = useShell();
    (0, import_react34.useEffect)(() => {
      if (isCurrent && address.get().ref === finding.id) row.current?.scrollIntoView({ block: "nearest" });
    }, [isCurrent, address, finding.id]);
    return /* @__PURE__ */ (0, import_jsx_runtime50.jsx)("li", { ref: row, className: "wb-finding-row", children: /* @__PURE__ */ (0, import_jsx_runtime50.jsxs)(
      "button",
      {
        type: "button",
        className: "wb-item",
        "aria-current": isCurrent,
        onClick: () => amend({ ref: finding.id }),
        children: [
          /* @__PURE__ */ (0, import_jsx_runtime50.jsxs)("span", { className: "wb-row", children: [
            /* @__PURE__ */ (0, import_jsx_runtime50.jsx)(KindBadge, { finding }),
            /* @__PURE__ */ (0, import_jsx_runtime50.jsxs)("span", { className: "wb-clip wb-dim wb-small", children: [
              titleOf(finding.subject),
              finding.also.length > 0 && ` and ${number(finding.also.length)} more`
            ] })
          ] }),
          /* @__PURE__ */ (0, import_jsx_runtime50.jsx)("span", { className: "wb-clip wb-finding-line", children: /* @__PURE__ */ (0, import_jsx_runtime50.jsx)(Marked, { text: finding.text, parts: finding.at_fault }) })
        ]
      }
    ) });
  });

  // desktop/src/watch/curator.tsx
  var import_jsx_runtime51 = __toESM(require_dashboard_react(), 1);
  function SkillLink({ name: name2 }) {
    const [, go] = usePlace();
    return /* @__PURE__ */ (0, import_jsx_runtime51.jsx)(TextLink, { onClick: () => go({ tab: "skills", ref: name2 }), children: name2 });
  }
  function Archived({ names }) {
    return /* @__PURE__ */ (0, import_jsx_runtime51.jsx)("ul", { className: "wb-row wb-wrap", children: names.map((name2) => /* @__PURE__ */ (0, import_jsx_runtime51.jsx)("li", { children: /* @__PURE__ */ (0, import_jsx_runtime51.jsx)(SkillLink, { name: name2 }) }, name2)) });
  }
  var placeOf = ({ file, number: number2 }) => `${file}:${number2}`;
  function Merge({ merge }) {
    const { skill: skill2, into, dropped, negations, lost, files_left } = merge;
    const lines = new Map([...dropped, ...negations, ...lost].map((line) => [placeOf(line), line.entry]));
    return /* @__PURE__ */ (0, import_jsx_runtime51.jsxs)("div", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ (0, import_jsx_runtime51.jsxs)("p", { children: [
        /* @__PURE__ */ (0, import_jsx_runtime51.jsx)(SkillLink, { name: skill2 }),
        " into ",
        /* @__PURE__ */ (0, import_jsx_runtime51.jsx)(SkillLink, { name: into })
      ] }),
      [...lines].map(([place, line]) => {
        const here = (loss) => placeOf(loss) === place;
        return /* @__PURE__ */ (0, import_jsx_runtime51.jsxs)(Notice, { tone: "warn", children: [
          /* @__PURE__ */ (0, import_jsx_runtime51.jsx)(Loss, { dropped: dropped.some(here), negation: negations.some(here), literals: lost.filter(here) }),
          /* @__PURE__ */ (0, import_jsx_runtime51.jsxs)("p", { className: "wb-small wb-text", children: [
            /* @__PURE__ */ (0, import_jsx_runtime51.jsx)("span", { className: "wb-dim", children: place }),
            " ",
            line
          ] })
        ] }, place);
      }),
      files_left.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime51.jsxs)(Notice, { tone: "warn", children: [
        "Not carried over: ",
        files_left.join(", ")
      ] }),
      !lines.size && !files_left.length && /* @__PURE__ */ (0, import_jsx_runtime51.jsx)("p", { className: "wb-dim", children: "No line, number, name or path was lost." })
    ] });
  }

  // desktop/src/watch/status.ts
  var TONES4 = {
    idle: "neutral",
    unknown: "neutral",
    running: "good",
    done: "good",
    cancelled: "neutral",
    stale: "warn",
    interrupted: "warn",
    failed: "bad"
  };
  var clockLeads = /* @__PURE__ */ new WeakMap();
  function useStatus(enabled = true) {
    const chat = useWatched(useShell().chat);
    const reading = useRead("/watch/status", { chat }, { enabled, keepPrevious: true });
    const status = reading.data;
    if (status && !clockLeads.has(status)) clockLeads.set(status, Date.parse(status.now) - Date.now());
    const counting = enabled && (status?.review.until || status?.compaction.until);
    const now = useNow(counting ? 1e3 : void 0) + (status ? clockLeads.get(status) ?? 0 : 0);
    return { reading, now, chat };
  }
  function phaseOf({ state, run, until, open, hidden }, now) {
    if (!until || now < Date.parse(until)) return { state, run };
    if (state === "running") return { state: "stale", run };
    return open[0] ? { state: "stale", run: open[0] } : { state: hidden ? "unknown" : "idle", run: null };
  }
  var alertsOf = ({ alerts }, now) => alerts.filter(({ until }) => now < Date.parse(until));
  var elapsed = (run, now) => duration((now - Date.parse(run.started_at)) / 1e3);
  var titleOf3 = ({ via, kind, id }) => `${via ? "Curator pass" : label(kind)} ${id}`;
  var toneOf2 = (state, run) => state === "done" && run?.fallback ? "warn" : TONES4[state];
  function resultOf(run, now) {
    const result = `${run.state} ${ago(run.ended_at ?? run.started_at, now)}: ${run.summary}`;
    return run.cause ? `${result}. ${run.cause}` : result;
  }
  function countdown({ left }, unit) {
    return left === null ? "off" : `after ${count(left, `more ${unit}`)}`;
  }
  function microResult({ at, outcome, messages_before, messages_after }, now) {
    const counts = messages_after ? `, ${messages_before} → ${messages_after} messages` : "";
    return `${ago(at, now)}: ${outcome}${counts}`;
  }

  // desktop/src/watch/receipt.tsx
  var import_jsx_runtime52 = __toESM(require_dashboard_react(), 1);
  function RunState({ run }) {
    return /* @__PURE__ */ (0, import_jsx_runtime52.jsxs)(import_jsx_runtime52.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(Badge, { tone: toneOf2(run.state, run), children: label(run.state) }),
      run.undone && /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(Badge, { children: run.stayed.length ? "Partly undone" : "Undone" })
    ] });
  }
  function RunReceipt({ id }) {
    const receipt2 = useRead("/watch/show", { run: id });
    return /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(Loaded, { reading: receipt2, children: (run) => /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(Shown2, { run }) });
  }
  function Shown2({ run }) {
    const undo = useRunUndo();
    const { changes, chat, proposals: proposals2, refused, tools } = run;
    const cached = run.cached_tokens ? ` (and ${number(run.cached_tokens)} cached)` : "";
    return /* @__PURE__ */ (0, import_jsx_runtime52.jsxs)(import_jsx_runtime52.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime52.jsxs)("div", { className: "wb-bar", children: [
        /* @__PURE__ */ (0, import_jsx_runtime52.jsxs)("div", { className: "wb-row wb-grow", children: [
          /* @__PURE__ */ (0, import_jsx_runtime52.jsx)("h2", { className: "wb-clip", children: titleOf3(run) }),
          /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(RunState, { run })
        ] }),
        run.undo && /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(
          Button,
          {
            title: "Reverse its changes and reject what it staged",
            disabled: undo.busy,
            onClick: () => undo.run(String(run.id), titleOf3(run).toLowerCase()),
            children: "Undo"
          }
        )
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime52.jsxs)(Scroll, { label: "Receipt", className: "wb-padded wb-stack", children: [
        /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(ErrorNotice, { error: undo.error }),
        run.cause && /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(Notice, { tone: "warn", children: run.cause }),
        run.stayed.map((change3) => /* @__PURE__ */ (0, import_jsx_runtime52.jsxs)(Notice, { children: [
          "You approved one of its proposals, and that still stands: ",
          /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(ChangeLink, { id: change3 }),
          "."
        ] }, change3)),
        /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(
          Facts,
          {
            rows: {
              Result: run.summary,
              "Failure class": run.failure_class !== run.summary && run.failure_class,
              Chat: chat && /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(ChatLink, { id: chat, title: run.chat_title }),
              Started: dateTime(run.started_at),
              Took: run.ended_at && duration(run.seconds),
              Model: [run.model, run.calls !== null && count(run.calls, "call")].filter(Boolean).join(", "),
              Tokens: run.calls !== null && `${number(run.input_tokens)} in${cached}, ${number(run.output_tokens)} out`
            }
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(Part, { title: "Merged", size: run.merges.length, children: run.merges.map((merge) => /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(Merge, { merge }, merge.skill)) }),
        /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(Part, { title: "Archived", size: run.archived.length, children: /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(Archived, { names: run.archived }) }),
        /* @__PURE__ */ (0, import_jsx_runtime52.jsxs)(Part, { title: "Changed", size: changes.length + run.forgotten, children: [
          changes.map((change3) => /* @__PURE__ */ (0, import_jsx_runtime52.jsxs)("div", { className: "wb-stack wb-tight", children: [
            /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(ChangeDiffs, { change: change3 }),
            change3.undone_by && /* @__PURE__ */ (0, import_jsx_runtime52.jsxs)("p", { className: "wb-dim wb-small", children: [
              "Undone by ",
              /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(ChangeLink, { id: change3.undone_by }),
              "."
            ] })
          ] }, change3.id)),
          run.forgotten > 0 && /* @__PURE__ */ (0, import_jsx_runtime52.jsxs)("p", { className: "wb-dim", children: [
            "History no longer has ",
            count(run.forgotten, "change"),
            " of this run."
          ] })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(Part, { title: "Staged for approval", size: proposals2.length, children: proposals2.map((proposal) => /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(Staged, { proposal }, proposal.id)) }),
        /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(Calls, { title: "Tried, and was refused", calls: refused }),
        /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(Calls, { title: "Other tools that it called", calls: tools })
      ] })
    ] });
  }
  function useRunUndo() {
    const { profile } = useMount();
    const announce = useAnnounce();
    const undo = useChange("/watch/undo", { inline: true });
    function tell(done, title) {
      const parts = [
        done.reversed.length && `reversed ${count(done.reversed.length, "change")}`,
        done.rejected.length && `rejected ${count(done.rejected.length, "proposal")}`,
        done.decided.length && `left ${count(done.decided.length, "proposal")} as decided`
      ];
      const text = `Undid ${title}: ${parts.filter(Boolean).join(", ")}. ${sideNotes(done, profile)}`;
      announce(text, done.change?.id, ...done.rejections);
    }
    const error = undo.error && { advice: undo.error.advice };
    return {
      busy: undo.busy,
      error,
      run: (run, title = `run ${run}`) => undo.run({ run }, (done) => tell(done, title))
    };
  }
  function Part({ title, size, children }) {
    return size ? /* @__PURE__ */ (0, import_jsx_runtime52.jsxs)("section", { className: "wb-stack wb-receipt-part", children: [
      /* @__PURE__ */ (0, import_jsx_runtime52.jsx)("h3", { className: "wb-heading", children: title }),
      children
    ] }) : null;
  }
  function Staged({ proposal }) {
    const [, go] = usePlace();
    const reviewable = usePulse().data?.features.memory_review && proposal.waiting;
    return /* @__PURE__ */ (0, import_jsx_runtime52.jsxs)("div", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ (0, import_jsx_runtime52.jsxs)("div", { className: "wb-row", children: [
        /* @__PURE__ */ (0, import_jsx_runtime52.jsx)("span", { className: "wb-dim wb-clip", children: label(proposal.subsystem) }),
        /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(Badge, { tone: proposal.waiting ? "warn" : "neutral", children: proposal.waiting ? "Waiting" : proposal.approved_in ? "Approved" : "Decided" }),
        reviewable && /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(Button, { look: "quiet", onClick: () => go({ tab: "memory", view: "pending", ref: proposal.id }), children: "Review it" })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime52.jsx)("pre", { className: "wb-code", children: proposal.arguments })
    ] });
  }
  function Calls({ title, calls }) {
    return /* @__PURE__ */ (0, import_jsx_runtime52.jsx)(Part, { title, size: calls.length, children: calls.map((call, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: calls have only their order.
      /* @__PURE__ */ (0, import_jsx_runtime52.jsxs)("div", { className: "wb-code", children: [
        /* @__PURE__ */ (0, import_jsx_runtime52.jsx)("strong", { children: call.tool }),
        " ",
        call.arguments,
        call.reason && /* @__PURE__ */ (0, import_jsx_runtime52.jsx)("p", { className: "wb-toned", "data-tone": "bad", children: call.reason })
      ] }, index)
    )) });
  }

  // desktop/src/overview/attention.tsx
  var import_jsx_runtime53 = __toESM(require_dashboard_react(), 1);
  var toneOf3 = (urgency2) => urgency2 >= 80 ? "bad" : urgency2 >= 45 ? "warn" : "neutral";
  var keyOf = ({ kind, ref, text }) => `${kind} ${ref ?? text}`;
  function AttentionList({ items, besidesFindings, allOff }) {
    const steady = useSteady(items.map((item) => keyOf(item) + item.id).join());
    return /* @__PURE__ */ (0, import_jsx_runtime53.jsxs)("section", { className: "wb-stack wb-tight wb-attention", "aria-label": "Needs attention", children: [
      /* @__PURE__ */ (0, import_jsx_runtime53.jsx)("h2", { className: "wb-heading", children: "Needs attention" }),
      items.length ? /* @__PURE__ */ (0, import_jsx_runtime53.jsx)("ul", { className: "wb-card wb-list", children: items.map((item) => /* @__PURE__ */ (0, import_jsx_runtime53.jsx)(AttentionRow, { item, paused: !steady }, keyOf(item))) }) : /* @__PURE__ */ (0, import_jsx_runtime53.jsxs)("p", { className: "wb-card wb-row wb-line", children: [
        /* @__PURE__ */ (0, import_jsx_runtime53.jsx)(Icon, { name: "check" }),
        allOff ? "Every feature is off. Turn one on in Settings." : `Nothing ${besidesFindings ? "else " : ""}needs attention.`
      ] })
    ] });
  }
  function Need({ item, children }) {
    return /* @__PURE__ */ (0, import_jsx_runtime53.jsxs)("p", { className: "wb-line-words wb-need", children: [
      /* @__PURE__ */ (0, import_jsx_runtime53.jsx)("span", { className: "wb-dot", "data-tone": toneOf3(item.urgency) }),
      /* @__PURE__ */ (0, import_jsx_runtime53.jsx)("span", { children })
    ] });
  }
  function AttentionRow({ item, paused }) {
    const [, go] = usePlace();
    const seen = useChange("/seen");
    const unseen = useChange("/unseen");
    const { notify } = useShell();
    const dismiss = (id2) => seen.run(
      { items: [id2] },
      ({ undo_token: token }) => notify({
        kind: "success",
        text: "Dismissed.",
        action: { label: "Undo", run: () => unseen.run({ token }) }
      })
    );
    const step = item.steps[0];
    const { action, busy, error } = useWayBack(step);
    const link = linkTo(item, step);
    const { id } = item;
    return /* @__PURE__ */ (0, import_jsx_runtime53.jsxs)("li", { className: "wb-stack wb-line", children: [
      /* @__PURE__ */ (0, import_jsx_runtime53.jsxs)("div", { className: "wb-row wb-wrap", children: [
        /* @__PURE__ */ (0, import_jsx_runtime53.jsx)(Need, { item, children: /* @__PURE__ */ (0, import_jsx_runtime53.jsx)(AdviceText, { advice: item.advice }) }),
        /* @__PURE__ */ (0, import_jsx_runtime53.jsxs)("div", { className: "wb-row wb-need-actions", "data-stays": !id, children: [
          action && /* @__PURE__ */ (0, import_jsx_runtime53.jsx)(Button, { paused, disabled: busy, onClick: action.run, children: action.label }),
          link && /* @__PURE__ */ (0, import_jsx_runtime53.jsx)(Button, { onClick: () => go(link.place), children: link.label }),
          id && /* @__PURE__ */ (0, import_jsx_runtime53.jsx)(
            IconButton,
            {
              icon: "close",
              label: "Dismiss",
              "aria-disabled": paused,
              onClick: () => paused || dismiss(id)
            }
          )
        ] })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime53.jsx)(ErrorNotice, { error })
    ] });
  }
  function linkTo({ kind, ref }, step) {
    if (kind === "pin_missing") return { label: "Open the store", place: { tab: "memory", view: "stored" } };
    if (kind === "entry_outdated")
      return { label: "Open entry", place: { tab: "memory", view: "stored", ref } };
    if (kind === "removed_this_week" && ref && step?.command === "memory recover")
      return { label: "See change", place: { tab: "history", ref } };
    if (!step) return void 0;
    const link = linkOf(step);
    if (!link || !ref) return link;
    const place = { ...link.place, ref };
    if (place.tab === "history" && step.command !== "history") return { label: "See change", place };
    return ["history", "fresh", "scratch"].includes(place.tab) ? { ...link, place } : link;
  }
  function useWayBack(step) {
    const tell = useOutcome();
    const undo = useUndo({ inline: true });
    const undoRun = useRunUndo();
    const recover = useChange("/memory/recover", { inline: true });
    const restoreNote = useNoteRestore({ inline: true });
    function wayOf(step2) {
      const [id = ""] = step2.arguments;
      const only = [step2.flags.only ?? []].flat().map(String);
      const ways = {
        undo: () => undo.run({ changes: step2.arguments, only }),
        "watch undo": () => undoRun.run(id),
        "memory recover": () => recover.run({ id }, tell),
        "fresh restore": () => restoreNote.run({ note_id: Number(id), workspace: flag(step2, "workspace") })
      };
      const run = ways[step2.command];
      return run && { label: step2.command === "undo" && !only.length ? "Undo" : "Restore", run };
    }
    const all = [undo, undoRun, recover, restoreNote];
    return {
      action: step && wayOf(step),
      busy: all.some(({ busy }) => busy),
      error: all.find(({ error }) => error)?.error
    };
  }

  // desktop/src/overview/health-check.tsx
  var import_jsx_runtime54 = __toESM(require_dashboard_react(), 1);
  var TONES5 = { ok: "good", note: "warn", problem: "bad" };
  function HealthCheck() {
    const [{ view }, go] = usePlace();
    const open = view === "health";
    return /* @__PURE__ */ (0, import_jsx_runtime54.jsxs)("section", { className: "wb-stack wb-tight", children: [
      /* @__PURE__ */ (0, import_jsx_runtime54.jsx)("h2", { className: "wb-heading", children: /* @__PURE__ */ (0, import_jsx_runtime54.jsxs)(
        "button",
        {
          type: "button",
          className: "wb-link",
          "aria-expanded": open,
          onClick: () => go({ tab: "overview", view: open ? void 0 : "health" }),
          children: [
            "Health check ",
            /* @__PURE__ */ (0, import_jsx_runtime54.jsx)(Icon, { name: open ? "down" : "next" })
          ]
        }
      ) }),
      open && /* @__PURE__ */ (0, import_jsx_runtime54.jsx)(Diagnosis, {})
    ] });
  }
  function Diagnosis() {
    return /* @__PURE__ */ (0, import_jsx_runtime54.jsx)(Loaded, { reading: useRead("/doctor"), children: ({ items }) => /* @__PURE__ */ (0, import_jsx_runtime54.jsx)("ul", { className: "wb-card wb-list", ref: reveal, children: items.map((check) => /* @__PURE__ */ (0, import_jsx_runtime54.jsx)(CheckRow, { check }, `${check.name} ${check.detail}`)) }) });
  }
  function CheckRow({ check }) {
    const { name: name2, status, advice } = check;
    return /* @__PURE__ */ (0, import_jsx_runtime54.jsxs)("li", { className: "wb-row wb-wrap wb-line wb-check", "data-tone": TONES5[status], children: [
      /* @__PURE__ */ (0, import_jsx_runtime54.jsx)("span", { className: "wb-toned", role: "img", "aria-label": status, children: /* @__PURE__ */ (0, import_jsx_runtime54.jsx)(Icon, { name: status === "ok" ? "check" : "alert" }) }),
      /* @__PURE__ */ (0, import_jsx_runtime54.jsxs)("p", { className: "wb-line-words", children: [
        /* @__PURE__ */ (0, import_jsx_runtime54.jsx)("strong", { children: capitalized(name2) }),
        " ",
        /* @__PURE__ */ (0, import_jsx_runtime54.jsx)(AdviceText, { advice })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime54.jsx)(Remedies, { of: check })
    ] });
  }
  function reveal(element) {
    element?.scrollIntoView({ block: "nearest" });
  }

  // desktop/src/overview/other-profiles.tsx
  var import_react35 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime55 = __toESM(require_dashboard_react(), 1);
  var EVERY_MS = 6e4;
  var AFTER_MS = 1e3;
  var urgency = ({ attention, error }) => error ? 100 : attention[0]?.urgency ?? 0;
  function OtherProfiles() {
    const mount = useMount();
    const [enabled, setEnabled] = (0, import_react35.useState)(false);
    (0, import_react35.useEffect)(() => {
      const timer = setTimeout(() => setEnabled(true), AFTER_MS);
      return () => clearTimeout(timer);
    }, []);
    const { data } = useQuery({
      queryKey: ["workbench", mount.profile, "others", mount.home],
      queryFn: () => read(mount, "/others"),
      enabled,
      networkMode: "always",
      retry: false,
      staleTime: EVERY_MS,
      refetchInterval: EVERY_MS
    });
    const needy = data?.items.filter(({ attention, running, error }) => attention[0] || running[0] || error).sort((one, other) => urgency(other) - urgency(one));
    if (!needy?.length) return null;
    return /* @__PURE__ */ (0, import_jsx_runtime55.jsxs)("section", { className: "wb-stack wb-tight", "aria-label": "Other profiles", children: [
      /* @__PURE__ */ (0, import_jsx_runtime55.jsx)("h2", { className: "wb-heading", children: "Other profiles" }),
      /* @__PURE__ */ (0, import_jsx_runtime55.jsx)("ul", { className: "wb-card wb-list", children: needy.map(({ name: name2, attention, running, error }) => /* @__PURE__ */ (0, import_jsx_runtime55.jsxs)("li", { className: "wb-line wb-other-profile", children: [
        /* @__PURE__ */ (0, import_jsx_runtime55.jsx)("strong", { children: name2 }),
        /* @__PURE__ */ (0, import_jsx_runtime55.jsxs)("div", { className: "wb-line-words", children: [
          error && /* @__PURE__ */ (0, import_jsx_runtime55.jsxs)("p", { children: [
            "It can't be read. ",
            /* @__PURE__ */ (0, import_jsx_runtime55.jsx)(Prose, { children: error })
          ] }),
          attention.map((item) => /* @__PURE__ */ (0, import_jsx_runtime55.jsx)(Need, { item, children: /* @__PURE__ */ (0, import_jsx_runtime55.jsx)(Prose, { children: item.advice.text }) }, keyOf(item))),
          running.map(({ text, command }) => /* @__PURE__ */ (0, import_jsx_runtime55.jsx)("p", { className: "wb-dim", children: text }, command))
        ] })
      ] }, name2)) }),
      /* @__PURE__ */ (0, import_jsx_runtime55.jsx)("p", { className: "wb-dim wb-small", children: "Switch to a profile to deal with its items." })
    ] });
  }

  // desktop/src/overview/picture.tsx
  var import_jsx_runtime56 = __toESM(require_dashboard_react(), 1);
  function Link({ to, children }) {
    const [, go] = usePlace();
    return /* @__PURE__ */ (0, import_jsx_runtime56.jsx)("button", { type: "button", className: "wb-link", onClick: () => go(to), children });
  }
  function Card({ title, to, children }) {
    return /* @__PURE__ */ (0, import_jsx_runtime56.jsxs)("section", { className: "wb-card wb-overview-card", "aria-label": title, children: [
      /* @__PURE__ */ (0, import_jsx_runtime56.jsx)("h2", { className: "wb-heading", children: to ? /* @__PURE__ */ (0, import_jsx_runtime56.jsxs)(Link, { to, children: [
        title,
        " ",
        /* @__PURE__ */ (0, import_jsx_runtime56.jsx)(Icon, { name: "next" })
      ] }) : title }),
      children
    ] });
  }
  function Figure({ value, rough, children }) {
    return /* @__PURE__ */ (0, import_jsx_runtime56.jsxs)("p", { className: "wb-figure wb-dim", children: [
      rough && "About ",
      /* @__PURE__ */ (0, import_jsx_runtime56.jsx)("strong", { children: number(value) }),
      " ",
      children
    ] });
  }
  var PLACES = {
    memory: { tab: "memory", view: "stored" },
    skill_index: { tab: "skills", order: "cost" },
    auto_loaded_skills: { tab: "skills", order: "cost" },
    workbench: { tab: "settings" }
  };
  function CostCard() {
    const stores = useRead("/memory/entries").data?.stores ?? [];
    return /* @__PURE__ */ (0, import_jsx_runtime56.jsx)(Card, { title: "On every request", children: /* @__PURE__ */ (0, import_jsx_runtime56.jsx)(Loaded, { reading: useRead("/request"), children: ({ items }) => {
      const parts = items.filter(({ tokens: tokens2 }) => tokens2);
      return /* @__PURE__ */ (0, import_jsx_runtime56.jsxs)(import_jsx_runtime56.Fragment, { children: [
        /* @__PURE__ */ (0, import_jsx_runtime56.jsx)(Figure, { rough: true, value: sum(parts.map(({ tokens: tokens2 }) => tokens2)), children: "tokens, beside Hermes' own" }),
        /* @__PURE__ */ (0, import_jsx_runtime56.jsx)("div", { className: "wb-meter wb-shares wb-request", "aria-hidden": true, children: parts.map(({ part, tokens: tokens2 }) => /* @__PURE__ */ (0, import_jsx_runtime56.jsx)("div", { "data-colour": part, style: { flexGrow: tokens2 } }, part)) }),
        /* @__PURE__ */ (0, import_jsx_runtime56.jsx)("ul", { className: "wb-small", children: parts.map(({ part, title, detail, tokens: tokens2 }) => /* @__PURE__ */ (0, import_jsx_runtime56.jsxs)("li", { className: "wb-row", children: [
          /* @__PURE__ */ (0, import_jsx_runtime56.jsx)("span", { className: "wb-dot", "data-colour": part }),
          PLACES[part] ? /* @__PURE__ */ (0, import_jsx_runtime56.jsx)(Link, { to: PLACES[part], children: title }) : title,
          /* @__PURE__ */ (0, import_jsx_runtime56.jsx)("span", { className: "wb-dim wb-grow", children: detail }),
          number(tokens2)
        ] }, part)) }),
        /* @__PURE__ */ (0, import_jsx_runtime56.jsx)("p", { className: "wb-row wb-wrap wb-small", children: stores.map((store2) => /* @__PURE__ */ (0, import_jsx_runtime56.jsx)(Fullness, { store: store2 }, store2.target)) })
      ] });
    } }) });
  }
  function Fullness({
    store: { target, enabled, problem, percent, characters: characters2, limit }
  }) {
    return /* @__PURE__ */ (0, import_jsx_runtime56.jsxs)("span", { className: "wb-toned", "data-tone": fullness(characters2, limit) ?? "neutral", children: [
      STORE_NAMES[target],
      " ",
      problem ? "can't be read" : enabled ? `is ${percent}% full` : "is turned off",
      "."
    ] });
  }
  function ChangesCard() {
    const [, go] = usePlace();
    const days = lastDays();
    return /* @__PURE__ */ (0, import_jsx_runtime56.jsx)(Card, { title: "Changes", to: { tab: "history" }, children: /* @__PURE__ */ (0, import_jsx_runtime56.jsx)(Loaded, { reading: useRead("/timeline", { limit: 1, midnights: days.map(seconds) }), children: (timeline) => /* @__PURE__ */ (0, import_jsx_runtime56.jsxs)(import_jsx_runtime56.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime56.jsxs)(Figure, { value: sum(timeline.days.flatMap(Object.values)), children: [
        "in ",
        days.length,
        " days"
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime56.jsx)(
        DayChart,
        {
          label: "Changes by day and author",
          days,
          series: byAuthor(timeline.days),
          empty: "Each change shows here, by who made it.",
          onPick: (when) => go({ tab: "history", when })
        }
      )
    ] }) }) });
  }
  function ReviewsCard() {
    const days = lastDays();
    return /* @__PURE__ */ (0, import_jsx_runtime56.jsx)(Card, { title: "Background reviews", to: { tab: "watch" }, children: /* @__PURE__ */ (0, import_jsx_runtime56.jsx)(Loaded, { reading: useRead("/watch/spending", { midnights: days.map(seconds) }), children: ({ days: spent }) => /* @__PURE__ */ (0, import_jsx_runtime56.jsxs)(import_jsx_runtime56.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime56.jsxs)(Figure, { value: sum(spent.map(({ tokens: tokens2 }) => tokens2)), children: [
        "tokens in ",
        count(sum(spent.map(({ reviews }) => reviews)), "review")
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime56.jsx)(
        DayChart,
        {
          label: "Tokens that reviews spent each day",
          empty: "Hermes reviews a chat every few turns.",
          days,
          series: [
            {
              name: "With a change",
              colour: "review",
              values: spent.map((day) => day.tokens - day.fruitless_tokens)
            },
            {
              name: "Without",
              colour: "outside",
              values: spent.map((day) => day.fruitless_tokens)
            }
          ]
        }
      )
    ] }) }) });
  }
  function ApprovalCard() {
    return /* @__PURE__ */ (0, import_jsx_runtime56.jsx)(Card, { title: "Write approval", children: /* @__PURE__ */ (0, import_jsx_runtime56.jsx)(ApprovalSwitches, {}) });
  }
  function FeatureCard({ tab, feature }) {
    return feature ? /* @__PURE__ */ (0, import_jsx_runtime56.jsx)(Card, { title: feature.title, to: { tab }, children: /* @__PURE__ */ (0, import_jsx_runtime56.jsx)("p", { className: "wb-feature-line", children: /* @__PURE__ */ (0, import_jsx_runtime56.jsx)(Prose, { children: feature.summary }) }) }) : null;
  }

  // desktop/src/overview/overview-tab.tsx
  var import_jsx_runtime57 = __toESM(require_dashboard_react(), 1);
  var URGENCY_OF_FINDINGS = 94;
  function OverviewTab() {
    const checkup = useCheckup();
    if (checkup && !checkup.data && !checkup.error) return /* @__PURE__ */ (0, import_jsx_runtime57.jsx)(Loading, {});
    return /* @__PURE__ */ (0, import_jsx_runtime57.jsxs)("div", { className: "wb-stack wb-overview", children: [
      /* @__PURE__ */ (0, import_jsx_runtime57.jsx)(Welcome, {}),
      checkup && /* @__PURE__ */ (0, import_jsx_runtime57.jsx)(CheckupSection, { reading: checkup, aside: /* @__PURE__ */ (0, import_jsx_runtime57.jsx)(UrgentBelow, {}) }),
      /* @__PURE__ */ (0, import_jsx_runtime57.jsx)(BelowCheckup, { showsCheckup: checkup?.data !== void 0 })
    ] });
  }
  function BelowCheckup({ showsCheckup }) {
    return /* @__PURE__ */ (0, import_jsx_runtime57.jsx)(Loaded, { reading: useRead("/overview"), children: ({ items, features }) => {
      const line = (name2) => features.find((feature) => feature.name === name2);
      const [memory, watch2] = [line("memory_review"), line("background_watch")];
      const others = items.filter(({ is_finding }) => !(showsCheckup && is_finding));
      return /* @__PURE__ */ (0, import_jsx_runtime57.jsxs)(import_jsx_runtime57.Fragment, { children: [
        /* @__PURE__ */ (0, import_jsx_runtime57.jsx)(
          AttentionList,
          {
            items: others,
            besidesFindings: others.length < items.length,
            allOff: !features.length
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime57.jsxs)("div", { className: "wb-cards wb-picture", children: [
          memory && /* @__PURE__ */ (0, import_jsx_runtime57.jsx)(CostCard, {}),
          memory && /* @__PURE__ */ (0, import_jsx_runtime57.jsx)(ChangesCard, {}),
          watch2 && /* @__PURE__ */ (0, import_jsx_runtime57.jsx)(ReviewsCard, {})
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime57.jsxs)("div", { className: "wb-cards", children: [
          memory && /* @__PURE__ */ (0, import_jsx_runtime57.jsx)(ApprovalCard, {}),
          /* @__PURE__ */ (0, import_jsx_runtime57.jsx)(FeatureCard, { tab: "scratch", feature: line("scratchpad") }),
          /* @__PURE__ */ (0, import_jsx_runtime57.jsx)(FeatureCard, { tab: "fresh", feature: line("freshness") })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime57.jsx)(HealthCheck, {}),
        /* @__PURE__ */ (0, import_jsx_runtime57.jsx)(OtherProfiles, {})
      ] });
    } });
  }
  function UrgentBelow() {
    const urgent = useRead("/overview").data?.items.filter(({ urgency: urgency2 }) => urgency2 > URGENCY_OF_FINDINGS) ?? [];
    const reveal2 = ({ currentTarget }) => currentTarget.closest(".wb-overview")?.querySelector(".wb-attention")?.scrollIntoView();
    return urgent.length ? /* @__PURE__ */ (0, import_jsx_runtime57.jsxs)(Button, { look: "danger", onClick: reveal2, children: [
      urgent.length,
      " urgent below"
    ] }) : null;
  }
  function Welcome() {
    const [read2, setRead] = useTyped("welcome read", false);
    return read2 ? null : /* @__PURE__ */ (0, import_jsx_runtime57.jsxs)("div", { className: "wb-card wb-row wb-wrap wb-line wb-welcome", children: [
      /* @__PURE__ */ (0, import_jsx_runtime57.jsxs)("div", { className: "wb-line-words", children: [
        /* @__PURE__ */ (0, import_jsx_runtime57.jsx)("p", { children: /* @__PURE__ */ (0, import_jsx_runtime57.jsx)("strong", { children: "Workbench shows what your agent keeps, and whether it still holds." }) }),
        /* @__PURE__ */ (0, import_jsx_runtime57.jsx)("p", { className: "wb-dim", children: "From now on, every change to its memory and skills is recorded and can be undone." })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime57.jsx)(Button, { onClick: () => setRead(true), children: "Got it" })
    ] });
  }

  // desktop/src/scratchpad/chat-list.tsx
  var import_react36 = __toESM(require_dashboard_react(), 1);

  // desktop/src/scratchpad/drafts.ts
  var keyOf2 = ({ chat, name: name2 }) => `${chat}/${name2}`;
  var extensionOf = (name2) => name2.split(".").slice(1).at(-1)?.toLowerCase() ?? "";
  var useEdits = () => useTyped("drafts", {});
  function draftAt(key) {
    const cut = key.lastIndexOf("/");
    return { chat: key.slice(0, cut), name: key.slice(cut + 1) };
  }
  function useDraftChanges({ chat, name: name2 }) {
    const shell = useShell();
    const deletion = useChange("/scratch/delete");
    const restoration = useChange("/scratch/restore");
    const announce = (text, undo) => shell.notify({ kind: "success", text, action: { label: "Undo", run: undo } });
    return {
      busy: deletion.busy || restoration.busy,
      async remove(shown) {
        if (await deletion.run({ chat, name: name2, base_version: shown })) {
          announce(`Deleted ${name2}.`, () => restoration.run({ chat, name: name2, base_version: 0 }));
        }
      },
      /** `shown` is the version that the user takes for the newest: 0 for a deleted draft. */
      async restore(version, shown) {
        const restored = await restoration.run({ chat, name: name2, version, base_version: shown });
        if (!restored) return;
        if (restored.change === "unchanged") {
          return shell.notify({ kind: "info", text: `${name2} already has that text.` });
        }
        const base = { chat, name: name2, base_version: restored.version };
        const before = restored.undo_version;
        announce(
          `Restored version ${version} of ${name2}.`,
          () => before ? restoration.run({ ...base, version: before }) : deletion.run(base)
        );
      }
    };
  }
  function periodOf(moment, now) {
    const [then, today] = [new Date(moment), new Date(now)];
    const sinceMonday = (today.getDay() + 6) % 7;
    const periods = [
      ["Today", 0],
      ["Yesterday", 1],
      ["Earlier this week", sinceMonday],
      ["Last week", sinceMonday + 7]
    ];
    const midnight = (daysAgo) => new Date(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo);
    const [recent] = periods.find(([, daysAgo]) => then >= midnight(daysAgo)) ?? [];
    return recent ?? then.toLocaleDateString("en", { month: "long", year: "numeric" });
  }

  // desktop/src/scratchpad/chat-list.tsx
  var import_jsx_runtime58 = __toESM(require_dashboard_react(), 1);
  var CHATS_AT_A_TIME = 60;
  function NoDrafts() {
    return /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(Empty, { icon: "file", title: "No drafts yet", children: "Ask the agent to “put that in the scratchpad”. Each chat's drafts show here, with all their versions." });
  }
  function ChatList({ label: label2 = "Drafts by chat", chats, search, setSearch, ...choosing }) {
    const [limit, setLimit] = (0, import_react36.useState)(CHATS_AT_A_TIME);
    const [askToClear, question] = useClearing({ all: true }, "in all");
    const now = useNow();
    const found = search.trim() ? chats.flatMap((chat) => narrowed(chat, search)) : chats;
    const live = found.filter((chat) => chat.exists !== false);
    const periods = /* @__PURE__ */ new Map();
    for (const chat of live.slice(0, limit)) {
      const period2 = periodOf(chat.active_at, now);
      periods.set(period2, [...periods.get(period2) ?? [], chat]);
    }
    const gone = found.filter((chat) => chat.exists === false);
    const rows = (group) => group.map((chat) => /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(Chat, { chat, ...choosing }, chat.id));
    return /* @__PURE__ */ (0, import_jsx_runtime58.jsxs)(import_jsx_runtime58.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime58.jsxs)("div", { className: "wb-bar wb-drafts-top", children: [
        /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(Search, { label: "Search drafts", value: search, onChange: setSearch }),
        /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(Button, { look: "quiet", onClick: askToClear, children: "Clear all" })
      ] }),
      question,
      /* @__PURE__ */ (0, import_jsx_runtime58.jsxs)(Scroll, { label: label2, className: "wb-drafts", children: [
        !found.length && /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(Empty, { icon: "search", title: "No draft or chat has that name" }),
        [...periods].map(([period2, group]) => /* @__PURE__ */ (0, import_jsx_runtime58.jsxs)("section", { children: [
          /* @__PURE__ */ (0, import_jsx_runtime58.jsx)("h2", { className: "wb-heading wb-period", children: period2 }),
          rows(group)
        ] }, period2)),
        gone.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(DeletedChats, { children: rows(gone.slice(0, limit)) }),
        Math.max(live.length, gone.length) > limit && /* @__PURE__ */ (0, import_jsx_runtime58.jsx)("div", { className: "wb-padded", children: /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(Button, { onClick: () => setLimit(limit + CHATS_AT_A_TIME), children: "Show more chats" }) })
      ] })
    ] });
  }
  function narrowed(chat, search) {
    const fits = ({ name: name2 }) => matches(`${chat.title ?? ""} ${name2}`, search);
    const [drafts2, deleted] = [chat.drafts.filter(fits), chat.deleted.filter(fits)];
    return drafts2.length || deleted.length ? [{ ...chat, drafts: drafts2, deleted }] : [];
  }
  function DeletedChats({ children }) {
    const [askToClear, question] = useClearing({ deleted: true }, "of deleted chats");
    return /* @__PURE__ */ (0, import_jsx_runtime58.jsxs)("section", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime58.jsxs)("div", { className: "wb-row wb-period", children: [
        /* @__PURE__ */ (0, import_jsx_runtime58.jsx)("h2", { className: "wb-heading wb-grow", children: "Deleted chats" }),
        /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(Button, { look: "quiet", onClick: askToClear, children: "Clear" })
      ] }),
      question,
      children
    ] });
  }
  function Chat({ chat, shown, onOpen }) {
    const shell = useShell();
    const [askToClear, question] = useClearing({ chat: chat.id }, "of this chat");
    const title = chatName(chat.title);
    return /* @__PURE__ */ (0, import_jsx_runtime58.jsxs)("div", { className: "wb-draft-chat", children: [
      /* @__PURE__ */ (0, import_jsx_runtime58.jsxs)("div", { className: "wb-draft-row wb-draft-title", children: [
        /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(Icon, { name: "chat" }),
        chat.exists === false ? /* @__PURE__ */ (0, import_jsx_runtime58.jsx)("span", { className: "wb-grow wb-clip wb-dim", children: title }) : /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(
          "button",
          {
            type: "button",
            className: "wb-link wb-grow wb-clip",
            title: `Open the chat “${title}”`,
            onClick: () => shell.openChat(chat.session),
            children: title
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(IconButton, { icon: "close", label: `Clear the drafts of ${title}`, onClick: askToClear })
      ] }),
      question,
      /* @__PURE__ */ (0, import_jsx_runtime58.jsxs)("ul", { children: [
        chat.drafts.map((draft) => /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(DraftRow, { draft, shown, onOpen }, draft.name)),
        chat.deleted.map((draft) => /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(DeletedRow, { draft }, draft.name))
      ] })
    ] });
  }
  function DraftRow({ draft, shown, onOpen }) {
    const { chat, name: name2, version } = draft;
    const { remove, busy } = useDraftChanges(draft);
    const [edits] = useEdits();
    const current = !!shown && keyOf2(shown) === keyOf2(draft);
    return /* @__PURE__ */ (0, import_jsx_runtime58.jsxs)("li", { className: "wb-draft-row wb-draft-file", "data-current": current, children: [
      /* @__PURE__ */ (0, import_jsx_runtime58.jsxs)(
        "button",
        {
          type: "button",
          className: "wb-row wb-grow",
          "aria-current": current,
          title: `${name2}: ${fileSize(draft.size)}, by the ${draft.author}, ${dateTime(draft.updated_at)}`,
          onClick: () => onOpen({ chat, name: name2 }),
          children: [
            /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(Icon, { name: "file" }),
            /* @__PURE__ */ (0, import_jsx_runtime58.jsx)("span", { className: "wb-clip", children: name2 }),
            edits[keyOf2(draft)] && /* @__PURE__ */ (0, import_jsx_runtime58.jsx)("span", { className: "wb-dot", "data-tone": "warn", role: "img", "aria-label": "unsaved" }),
            /* @__PURE__ */ (0, import_jsx_runtime58.jsxs)("span", { className: "wb-dim wb-small wb-draft-version", children: [
              "v",
              version
            ] })
          ]
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(IconButton, { icon: "close", label: `Delete ${name2}`, disabled: busy, onClick: () => remove(version) })
    ] });
  }
  function DeletedRow({ draft }) {
    const { restore, busy } = useDraftChanges(draft);
    return /* @__PURE__ */ (0, import_jsx_runtime58.jsxs)("li", { className: "wb-draft-row wb-draft-file wb-dim", children: [
      /* @__PURE__ */ (0, import_jsx_runtime58.jsxs)("span", { className: "wb-row wb-grow", title: `Kept until ${dateTime(draft.restorable_until)}`, children: [
        /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(Icon, { name: "trash" }),
        /* @__PURE__ */ (0, import_jsx_runtime58.jsx)("s", { className: "wb-clip", children: draft.name })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(
        IconButton,
        {
          icon: "undo",
          label: `Restore ${draft.name}`,
          disabled: busy,
          onClick: () => restore(draft.version, 0)
        }
      )
    ] });
  }
  function useClearing(scope, whose) {
    const shell = useShell();
    const clearing = useChange("/scratch/clear", { eager: true });
    const [offer, setOffer] = (0, import_react36.useState)();
    const steady = useSteady(offer);
    async function clear() {
      const done = await clearing.run({ confirm: offer?.confirm });
      setOffer(void 0);
      if (!done) return;
      const kept = done.kept.length ? ` Kept ${count(done.kept.length, "draft")} that changed meanwhile.` : "";
      shell.notify({ kind: "success", text: `Removed ${count(done.total, "draft")}.${kept}` });
    }
    const question = offer?.confirm && /* @__PURE__ */ (0, import_jsx_runtime58.jsxs)("div", { className: "wb-notice wb-wrap wb-clearing", "data-tone": "warn", role: "alert", children: [
      /* @__PURE__ */ (0, import_jsx_runtime58.jsxs)("p", { children: [
        "Remove ",
        count(offer.total, "draft"),
        " ",
        whose,
        ", with every version? This can't be undone."
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(Button, { look: "danger", disabled: clearing.busy, paused: !steady, onClick: clear, children: "Remove" }),
      /* @__PURE__ */ (0, import_jsx_runtime58.jsx)(Button, { look: "quiet", autoFocus: true, onClick: () => setOffer(void 0), children: "Cancel" })
    ] });
    return [async () => setOffer(await clearing.run(scope)), question];
  }

  // desktop/src/scratchpad/editing.ts
  var textOf = ({ content }) => content.replace(/\r\n?/g, "\n");
  function useEditing(draft, stored) {
    const key = keyOf2(draft);
    const { notify } = useShell();
    const [edits, setEdits] = useEdits();
    const [opened, setOpened] = useLasting(`editing/${key}`, false);
    const write = useChange("/scratch/write", { inline: true });
    const discarded = useDiscarded();
    const edit = edits[key];
    const [version, storedText] = stored ? [stored.version, textOf(stored)] : [0, ""];
    const text = edit?.text ?? storedText;
    const setEdit = (next) => setEdits((all) => ({ ...all, [key]: next(all[key]) }));
    function saved({ version: made, merged, name: name2 }) {
      setEdit(
        (now) => !now || now.text === text ? void 0 : merged || name2 !== draft.name ? now : { ...now, version: made }
      );
      if (merged) notify({ kind: "success", text: "Saved. The edit that was made meanwhile is kept too." });
      if (name2 !== draft.name) notify({ kind: "success", text: `Your text is saved as ${name2}.` });
    }
    const send2 = (more) => write.run({ ...draft, content: text, ...more }, saved);
    const save = async () => edit && send2({ base_version: stored ? edit.version : 0, merge: true });
    return {
      edit,
      text,
      open: opened || edit !== void 0,
      busy: write.busy,
      overtaken: edit !== void 0 && edit.version !== version && edit.text !== storedText && !write.busy,
      /** The two edits touch the same lines. */
      overlapping: write.error?.code === "stale",
      error: write.error,
      start: () => setOpened(true),
      type(typed) {
        setOpened(true);
        const unchanged = typed === storedText && !write.busy;
        setEdit((now) => unchanged ? void 0 : { text: typed, version: now?.version ?? version });
      },
      save: useQueuedSave(write.busy, save),
      async saveAndClose() {
        if (await save()) setOpened(false);
      },
      keepBoth: () => send2({ base_version: 0, name: draft.name.replace(/(\.[^.]+)?$/, `-mine-v${version}$1`) }),
      replace: () => send2({ base_version: version }),
      close() {
        write.clearError();
        setOpened(false);
        setEdit(() => void 0);
        if (edit) discarded(() => setEdit(() => edit));
      }
    };
  }

  // desktop/src/scratchpad/preview.tsx
  var import_react37 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime59 = __toESM(require_dashboard_react(), 1);
  var MARKDOWN = ["md", "markdown"];
  var PREVIEWED = ["html", "htm", "svg", ...MARKDOWN];
  var READING_STYLE = `<style>
  body { max-width: 70ch; margin: 24px; font: 15px/1.55 system-ui, sans-serif; overflow-wrap: anywhere }
  pre { padding: 10px; overflow: auto }
  pre, code { background: #f2f2f4 }
  blockquote { margin-left: 0; padding-left: 14px; border-left: 3px solid #ccc }
  table { border-collapse: collapse }
  td, th { padding: 4px 10px; border: 1px solid #ccc }
</style>`;
  var POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; media-src data:; font-src data:";
  var CONNECTING = "link, base, meta[http-equiv], iframe, frame, object, embed, template";
  function Preview({ draft: { name: name2 }, text }) {
    const mount = useMount();
    const markdown = MARKDOWN.includes(extensionOf(name2));
    const { data, error } = useQuery({
      queryKey: ["workbench", mount.profile, "markdown", text],
      queryFn: () => change2(mount, "/scratch/markdown", { text }),
      enabled: markdown,
      networkMode: "always",
      retry: false,
      gcTime: 0,
      placeholderData: (previous) => previous
    });
    if (!markdown) return /* @__PURE__ */ (0, import_jsx_runtime59.jsx)(InertPage, { name: name2, html: text });
    return /* @__PURE__ */ (0, import_jsx_runtime59.jsx)(Loaded, { reading: { data, error }, children: ({ html }) => /* @__PURE__ */ (0, import_jsx_runtime59.jsx)(InertPage, { name: name2, html: READING_STYLE + html }) });
  }
  function InertPage({ name: name2, html }) {
    const page = (0, import_react37.useMemo)(() => framed(disconnected(html), name2), [html, name2]);
    return /* @__PURE__ */ (0, import_jsx_runtime59.jsxs)(import_jsx_runtime59.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime59.jsx)("iframe", { className: "wb-preview", title: `Preview of ${name2}`, sandbox: "", srcDoc: page }),
      /* @__PURE__ */ (0, import_jsx_runtime59.jsx)("div", { className: "wb-bar wb-small wb-dim", children: "Sandboxed: scripts don't run, and nothing loads over the network." })
    ] });
  }
  function framed(html, title) {
    const attribute = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    return `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><style>iframe { position: fixed; inset: 0; width: 100%; height: 100%; border: 0 }</style><iframe title="${attribute(title)}" srcdoc="${attribute(html)}"></iframe>`;
  }
  function disconnected(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const element of page.querySelectorAll(`${CONNECTING}, script`)) element.remove();
    for (const link of page.querySelectorAll("a, area")) {
      for (const attribute of link.attributes) {
        if (attribute.localName === "href" && !attribute.value.startsWith("#")) attribute.value = "#!";
      }
    }
    page.head.prepend(Object.assign(page.createElement("base"), { href: "about:srcdoc" }));
    return page.documentElement.outerHTML;
  }

  // desktop/src/scratchpad/sharing.tsx
  var import_react38 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime60 = __toESM(require_dashboard_react(), 1);
  function Sharing({ draft, stored, text, unsaved }) {
    const { notify, copy, openChat } = useShell();
    const [choosing, setChoosing] = (0, import_react38.useState)(false);
    const chat = useRead("/scratch/chats").data?.items.find(({ id }) => id === draft.chat);
    async function copyText() {
      const copied = await copy(text);
      notify(
        copied ? { kind: "success", text: "Copied." } : { kind: "error", text: "The browser didn't allow copying. Download it instead." }
      );
    }
    return /* @__PURE__ */ (0, import_jsx_runtime60.jsxs)(import_jsx_runtime60.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime60.jsxs)("div", { className: "wb-row wb-wrap wb-tight", children: [
        /* @__PURE__ */ (0, import_jsx_runtime60.jsx)(Button, { look: "quiet", onClick: copyText, children: "Copy" }),
        /* @__PURE__ */ (0, import_jsx_runtime60.jsx)(Button, { look: "quiet", onClick: () => download(draft.name, unsaved ? text : stored?.content ?? ""), children: "Download" }),
        /* @__PURE__ */ (0, import_jsx_runtime60.jsx)(
          Button,
          {
            look: "quiet",
            "aria-expanded": choosing,
            title: unsaved ? "Save your edit first" : void 0,
            disabled: unsaved,
            onClick: () => setChoosing(!choosing),
            children: "Save to a folder"
          }
        ),
        chat && chat.exists !== false && /* @__PURE__ */ (0, import_jsx_runtime60.jsx)(Button, { look: "quiet", title: chat.title ?? void 0, onClick: () => openChat(chat.session), children: "Open chat" })
      ] }),
      choosing && stored && !unsaved && /* @__PURE__ */ (0, import_jsx_runtime60.jsx)(SaveToFolder, { stored, close: () => setChoosing(false) })
    ] });
  }
  var unquoted = (typed) => typed.trim().replace(/^(["'])(.*)\1$/, "$2");
  function SaveToFolder({ stored, close }) {
    const { chat, name: name2, version } = stored;
    const { notify } = useShell();
    const [typedFolder, setFolder] = useTyped("folder", null);
    const [file, setFile] = (0, import_react38.useState)(name2);
    const workspace = useRead("/scratch/destination", { chat, name: name2, path: "." }).data?.folder;
    const folder = typedFolder ?? workspace ?? "";
    const path = `${unquoted(folder).replace(/[\\/]$/, "")}/${unquoted(file)}`;
    const settled = useSettled(path) === path && unquoted(folder) !== "" && unquoted(file) !== "";
    const destination = useRead("/scratch/destination", { chat, name: name2, path }, { enabled: settled });
    const promote = useChange("/scratch/promote", { inline: true, typed: path });
    const putBack = useChange("/scratch/promote");
    const ready = settled && !promote.busy ? destination.data : void 0;
    function saved({ path: path2, kept_version, note }) {
      close();
      const kept = kept_version ? `The file that it replaced is kept as version ${kept_version}.` : "";
      const undo = () => putBack.run({ chat, name: name2, path: path2, version: kept_version, overwrite: true });
      notify({
        kind: "success",
        text: `Saved as ${path2}. ${note ? plain(note) : kept}`,
        action: kept_version && !note ? { label: "Undo", run: undo } : void 0
      });
    }
    const save = () => promote.run({ chat, name: name2, version, path }, saved);
    function submit(event) {
      event.preventDefault();
      if (ready?.folder_exists) void save();
    }
    return /* @__PURE__ */ (0, import_jsx_runtime60.jsxs)("form", { className: "wb-stack wb-draft-folder", "aria-label": "Save to a folder", onSubmit: submit, children: [
      /* @__PURE__ */ (0, import_jsx_runtime60.jsxs)("div", { className: "wb-form-fields", children: [
        /* @__PURE__ */ (0, import_jsx_runtime60.jsx)(
          Field,
          {
            autoFocus: true,
            label: "Folder",
            placeholder: "Its full path, on the machine that runs Hermes",
            value: folder,
            onText: setFolder
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime60.jsx)(Field, { label: "File name", value: file, onText: setFile })
      ] }),
      ready?.folder_exists === false && /* @__PURE__ */ (0, import_jsx_runtime60.jsxs)(
        Notice,
        {
          tone: "warn",
          action: /* @__PURE__ */ (0, import_jsx_runtime60.jsx)(Button, { subject: path, onClick: save, children: "Make it and save" }),
          children: [
            "There is no folder ",
            /* @__PURE__ */ (0, import_jsx_runtime60.jsx)("code", { children: ready.folder }),
            "."
          ]
        }
      ),
      /* @__PURE__ */ (0, import_jsx_runtime60.jsx)(ErrorNotice, { error: promote.error ?? destination.error, children: /* @__PURE__ */ (0, import_jsx_runtime60.jsx)(Button, { onClick: () => download(unquoted(file), stored.content), children: "Download instead" }) }),
      /* @__PURE__ */ (0, import_jsx_runtime60.jsxs)("div", { className: "wb-row", children: [
        /* @__PURE__ */ (0, import_jsx_runtime60.jsx)(Button, { type: "submit", look: "primary", disabled: !ready?.folder_exists, children: "Save there" }),
        /* @__PURE__ */ (0, import_jsx_runtime60.jsx)(Button, { look: "quiet", onClick: close, children: "Cancel" })
      ] })
    ] });
  }

  // desktop/src/scratchpad/source.tsx
  var import_react39 = __toESM(require_dashboard_react(), 1);

  // node_modules/prism-code-editor/dist/core-Dr0o9A-8.js
  var plainTextGrammar = {};
  var rest = /* @__PURE__ */ Symbol();
  var tokenize = /* @__PURE__ */ Symbol();
  var resolve = (id) => typeof id == "string" ? languages[id] : id;
  var languages = {
    plain: plainTextGrammar,
    plaintext: plainTextGrammar,
    text: plainTextGrammar,
    txt: plainTextGrammar
  };
  var tokenizeText = (text, grammar) => (grammar[tokenize] || withoutTokenizer)(text, grammar);
  var withoutTokenizer = (text, grammar) => {
    var startNode = [text];
    var restGrammar;
    var array = [], i = 0;
    while (restGrammar = resolve(grammar[rest])) {
      delete grammar[rest];
      Object.assign(grammar, restGrammar);
    }
    matchGrammar(text, grammar, startNode, 0);
    while (array[i++] = startNode[0], startNode = startNode[1]) ;
    return array;
  };
  var matchGrammar = (text, grammar, startNode, startPos, rematch) => {
    for (var token in grammar) if (grammar[token]) for (var j = 0, p = grammar[token], patternObj, patterns = Array.isArray(p) ? p : [p]; patternObj = patterns[j]; j++) {
      if (rematch && rematch[0] == token && rematch[1] == j) return;
      var pattern = patternObj.pattern || patternObj;
      var inside2 = resolve(patternObj.inside);
      var lookbehind = patternObj.lookbehind;
      var greedy = pattern.global;
      var alias = patternObj.alias;
      for (var currentNode = startNode, pos = startPos; currentNode && (!rematch || pos < rematch[2]); pos += currentNode[0].length, currentNode = currentNode[1]) {
        var str = currentNode[0];
        var removeCount = 0;
        var match;
        if (str instanceof Token) continue;
        pattern.lastIndex = greedy ? pos : 0;
        match = pattern.exec(greedy ? text : str);
        if (!match && greedy) break;
        if (!(match && match[0])) continue;
        var lookbehindLength = lookbehind && match[1] ? match[1].length : 0;
        var from = match.index + lookbehindLength;
        var matchStr = match[0].slice(lookbehindLength);
        var to = from + matchStr.length;
        var k, p;
        if (greedy) {
          for (; p = pos + currentNode[0].length, from >= p; currentNode = currentNode[1], pos = p) ;
          if (currentNode[0] instanceof Token) continue;
          for (k = currentNode, p = pos; (p += k[0].length) < to; k = k[1], removeCount++) ;
          str = text.slice(pos, p);
          from -= pos;
          to -= pos;
        }
        var after = str.slice(to);
        var reach = pos + str.length;
        var newToken = new Token(token, inside2 ? tokenizeText(matchStr, inside2) : matchStr, matchStr, alias);
        var next = currentNode, i = 0;
        var nestedRematch;
        while (next = next[1], i++ < removeCount) ;
        if (after) {
          if (!next || next[0] instanceof Token) next = [after, next];
          else next[0] = after + next[0];
        }
        pos += from;
        currentNode[0] = from ? str.slice(0, from) : newToken;
        if (from) currentNode = currentNode[1] = [newToken, next];
        else currentNode[1] = next;
        if (removeCount) {
          matchGrammar(text, grammar, currentNode, pos, nestedRematch = [
            token,
            j,
            reach
          ]);
          reach = nestedRematch[2];
        }
        if (rematch && reach > rematch[2]) rematch[2] = reach;
      }
    }
  };
  function Token(type, content, matchedStr, alias) {
    this.type = type;
    this.content = content;
    this.alias = alias;
    this.length = matchedStr.length;
  }

  // node_modules/prism-code-editor/dist/language-CXbc22uF.js
  var _clone = (o, visited) => {
    if (visited.has(o)) return visited.get(o);
    var copy = o, t = toString.call(o).slice(8, -1);
    if (t == "Object") {
      visited.set(o, copy = {});
      for (var key in o) copy[key] = _clone(o[key], visited);
      if (o[rest]) copy[rest] = _clone(o[rest], visited);
      if (o[tokenize]) copy[tokenize] = o[tokenize];
    } else if (t == "Array") {
      visited.set(o, copy = []);
      for (var i = 0, l = o.length; i < l; i++) copy[i] = _clone(o[i], visited);
    }
    return copy;
  };
  var clone = (o) => _clone(o, /* @__PURE__ */ new Map());
  var extend = (id, redef) => Object.assign(clone(languages[id]), redef);
  var insertBefore = (grammar, before, insert) => {
    var temp = {};
    for (var token in grammar) {
      temp[token] = grammar[token];
      delete grammar[token];
    }
    for (var token in temp) {
      if (token == before) Object.assign(grammar, insert);
      if (!insert.hasOwnProperty(token)) grammar[token] = temp[token];
    }
  };
  var toString = {}.toString;

  // node_modules/prism-code-editor/dist/patterns-DSInPV_c.js
  var clikeComment = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
  var clikeString = /(["'])(?:\\[^]|(?!\1)[^\\\n])*\1/g;
  var clikePunctuation = /[()[\]{}.,:;]/;
  var boolean = /\b(?:false|true)\b/;
  var dotPunctuation = { "punctuation": /\./ };

  // node_modules/prism-code-editor/dist/shared-oTKIFAwH.js
  var nested = (pattern, depthLog2) => {
    for (var i = 0; i < depthLog2; i++) pattern = pattern.replace(/<self>/g, `(?:${pattern})`);
    return pattern.replace(/<self>/g, "[]");
  };
  var replace = (pattern, replacements) => pattern.replace(/<(\d+)>/g, (m, index) => `(?:${replacements[+index]})`);
  var re = (pattern, replacements, flags) => RegExp(replace(pattern, replacements), flags);

  // node_modules/prism-code-editor/dist/prism/languages/c.js
  var char = /'(?:\\[^]|[^\\\n']){0,32}'/g;
  var comment = /\/\/(?:[^\\\n]|\\\n?)*|\/\*[^]*?(?:\*\/|$)/g;
  var string = /"(?:\\[^]|[^\\\n"])*"/g;
  var macroExpression = { pattern: /\S[^]*/ };
  macroExpression.inside = languages.c = {
    "comment": comment,
    "char": char,
    "macro": {
      pattern: /(^[ 	]*)#\s*[a-z](?:[^\\\n/]|\/(?!\*)|\/\*(?:[^*]|\*(?!\/))*\*\/|\\[^])*/gim,
      lookbehind: true,
      alias: "property",
      inside: {
        "string": [{
          pattern: /^(#\s*include\s*)<[^>]+>/,
          lookbehind: true
        }, string],
        "char": char,
        "comment": comment,
        "macro-name": [{
          pattern: /(^#\s*define\s+)\w+\b(?!\()/i,
          lookbehind: true
        }, {
          pattern: /(^#\s*define\s+)\w+/i,
          lookbehind: true,
          alias: "function"
        }],
        "directive": {
          pattern: /^(#\s*)[a-z]+/,
          lookbehind: true,
          alias: "keyword"
        },
        "directive-hash": /^#/g,
        "punctuation": /##|\\(?=\n)/,
        "expression": macroExpression
      }
    },
    "string": string,
    "class-name": {
      pattern: /(\b(?:enum|struct)\s+(?:__attribute__\s*\(\([^]*?\)\)\s*)?)\w+|\b[a-z]\w*_t\b/,
      lookbehind: true
    },
    "keyword": /\b(?:_Alignas|_Alignof|_Atomic|_Bool|_Complex|_Generic|_Imaginary|_Noreturn|_Static_assert|_Thread_local|__attribute__|asm|auto|break|case|char|const|continue|default|do|double|else|enum|extern|float|for|goto|if|inline|int|long|register|return|short|signed|sizeof|static|struct|switch|typedef|typeof|union|unsigned|void|volatile|while)\b/,
    "constant": /\b(?:EOF|NULL|SEEK_CUR|SEEK_END|SEEK_SET|__DATE__|__FILE__|__LINE__|__TIMESTAMP__|__TIME__|__func__|stderr|stdin|stdout)\b/,
    "function": /\b[a-z_]\w*(?=\s*\()/i,
    "number": /(?:\b0x(?:[a-f\d]+(?:\.[a-f\d]*)?|\.[a-f\d]+)(?:p[+-]?\d+)?|(?:\b\d+(?:\.\d*)?|\B\.\d+)(?:e[+-]?\d+)?)[ful]{0,4}/i,
    "operator": /->|([&|:+-])\1|[?:~]|>>=?|<<=?|[%&|^!=<>/*+-]=?/,
    "punctuation": clikePunctuation
  };

  // node_modules/prism-code-editor/dist/prism/languages/cpp.js
  var keyword = /\b(?:alignas|alignof|asm|auto|bool|break|case|catch|char|char16_t|char32_t|char8_t|class|co_await|co_return|co_yield|compl|concept|const|const_cast|consteval|constexpr|constinit|continue|decltype|default|delete|do|double|dynamic_cast|else|enum|explicit|export|extern|final|float|for|friend|goto|if|import|inline|int|int16_t|int32_t|int64_t|int8_t|long|module|mutable|namespace|new|noexcept|nullptr|operator|override|private|protected|public|register|reinterpret_cast|requires|return|short|signed|sizeof|static|static_assert|static_cast|struct|switch|template|this|thread_local|throw|try|typedef|typeid|typename|uint16_t|uint32_t|uint64_t|uint8_t|union|unsigned|using|virtual|void|volatile|wchar_t|while)\b/;
  var cpp = languages.cpp = extend("c", {
    "class-name": [
      {
        pattern: RegExp(`(\\b(?:class|concept|enum|struct|typename)\\s+)(?!${keyword.source})\\w+`),
        lookbehind: true
      },
      /\b[A-Z]\w*(?=\s*::\s*\w+\s*\()/,
      /\b[a-z_]\w*(?=\s*::\s*~\w+\s*\()/i,
      /\b\w+(?=\s*<(?:[^<>]|<(?:[^<>]|<[^<>]*>)*>)*>\s*::\s*\w+\s*\()/
    ],
    "keyword": keyword,
    "number": /(?:\b0b[01']+|\b0x(?:[a-f\d']+(?:\.[a-f\d']*)?|\.[a-f\d']+)(?:p[+-]?[\d']+)?|(?:\b[\d']+(?:\.[\d']*)?|\B\.[\d']+)(?:e[+-]?[\d']+)?)[ful]{0,4}/gi,
    "operator": /->|--|\+\+|&&|\|\||[?:~]|<=>|>>=?|<<=?|[%&|^!=<>/*+-]=?|\b(?:and|and_eq|bitand|bitor|not|not_eq|x?or|x?or_eq)\b/,
    "boolean": boolean
  });
  insertBefore(cpp, "string", {
    "module": {
      pattern: re('(\\b(?:import|module)\\s+)(?:"(?:\\\\[\\s\\S]|[^\\\\\n"])*"|<[^<>\n]*>|<0>(?:\\s*:\\s*<0>)?|:\\s*<0>)', [`\\b(?!${keyword.source})\\w+(?:\\s*\\.\\s*\\w+)*\\b`], "g"),
      lookbehind: true,
      inside: {
        "string": /^[<"][^]+/,
        "operator": /:/,
        "punctuation": /\./
      }
    },
    "raw-string": {
      pattern: /R"([^\\() ]{0,16})\([^]*?\)\1"/g,
      alias: "string"
    }
  });
  insertBefore(cpp, "keyword", { "generic-function": {
    pattern: /\b(?!operator\b)[a-z_]\w*\s*<(?:[^<>]|<[^<>]*>)*>(?=\s*\()/i,
    inside: {
      "function": /^\w+/,
      "generic": {
        pattern: /<[^]+/,
        alias: "class-name",
        inside: cpp
      }
    }
  } });
  insertBefore(cpp, "operator", { "double-colon": {
    pattern: /::/,
    alias: "punctuation"
  } });
  var baseClauseInside = Object.assign({}, cpp);
  insertBefore(cpp, "class-name", { "base-clause": {
    pattern: /(\b(?:class|struct)\s+\w+\s*:\s*)[^;{}"'\s]+(?:\s+[^;{}"'\s]+)*(?=\s*[;{])/g,
    lookbehind: true,
    inside: baseClauseInside
  } });
  insertBefore(baseClauseInside, "double-colon", { "class-name": /\b[a-z_]\w*\b(?!\s*::)/i });

  // node_modules/prism-code-editor/dist/prism/languages/css.js
  var string2 = /"(?:\\[^]|[^\\\n"])*"|'(?:\\[^]|[^\\\n'])*'/g;
  var stringSrc = string2.source;
  var atruleInside = {
    "rule": /^@[\w-]+/,
    "selector-function-argument": {
      pattern: /(\bselector\s*\(\s*(?![\s)]))(?:[^()\s]|\s+(?![\s)])|\((?:[^()]|\([^)]*\))*\))+(?=\s*\))/,
      lookbehind: true,
      alias: "selector"
    },
    "keyword": {
      pattern: /(^|[^\w-])(?:and|not|only|or)(?![\w-])/,
      lookbehind: true
    }
  };
  atruleInside[rest] = languages.css = {
    "comment": /\/\*[^]*?\*\//,
    "atrule": {
      pattern: RegExp(`@[\\w-](?:[^\\s;{"']|\\s+(?!\\s)|${stringSrc})*?(?:;|(?=\\s*\\{))`),
      inside: atruleInside
    },
    "url": {
      pattern: RegExp(`\\burl\\((?:${stringSrc}|(?:[^\\\\
"')=]|\\\\[^])*)\\)`, "gi"),
      inside: {
        "function": /^url/i,
        "punctuation": /^\(|\)$/,
        "string": {
          pattern: /^["'][^]+/,
          alias: "url"
        }
      }
    },
    "selector": {
      pattern: RegExp(`(^|[{}\\s])[^\\s{}](?:[^\\s{};"']|\\s+(?![\\s{])|${stringSrc})*(?=\\s*\\{)`),
      lookbehind: true
    },
    "string": string2,
    "variable": {
      pattern: /(^|[^-\w\xa0-\uffff])--(?:(?!\s)[-\w\xa0-\uffff])*/,
      lookbehind: true
    },
    "property": {
      pattern: /(^|[^-\w\xa0-\uffff])(?!\d)(?:(?!\s)[-\w\xa0-\uffff])+(?=\s*:)/,
      lookbehind: true
    },
    "important": /!important\b/i,
    "function": {
      pattern: /(^|[^-a-z\d])[-a-z\d]+(?=\()/i,
      lookbehind: true
    },
    "punctuation": /[(){},:;]/
  };

  // node_modules/prism-code-editor/dist/prism/languages/diff.js
  var diff = languages.diff = { "coord": /^(?:\*{3}|-{3}|\+{3}|\d).*$|^@@.*@@$/m };
  var PREFIXES = {
    "deleted-sign": "-",
    "deleted-arrow": "<",
    "inserted-sign": "\\+",
    "inserted-arrow": ">",
    "unchanged": " ",
    "diff": "!"
  };
  for (name in PREFIXES) {
    prefix = name.split("-")[0];
    diff[name] = {
      pattern: RegExp("(?:^" + PREFIXES[name] + ".*\n?)+", "m"),
      alias: prefix != name ? prefix : name == "diff" ? "bold" : void 0,
      inside: { "prefix": {
        pattern: RegExp("^" + PREFIXES[name], "mg"),
        alias: prefix
      } }
    };
  }
  var prefix;
  var name;

  // node_modules/prism-code-editor/dist/prism/languages/go.js
  languages.go = {
    "comment": clikeComment,
    "char": /'(?:\\.|[^\\\n']){0,10}'/g,
    "string": {
      pattern: /(^|[^\\])"(?:\\.|[^\\\n"])*"|`[^`]*`/g,
      lookbehind: true
    },
    "keyword": /\b(?:break|case|chan|const|continue|default|defer|else|fallthrough|for|func|go(?:to)?|if|import|interface|map|package|range|return|select|struct|switch|type|var)\b/,
    "boolean": /\b(?:_|false|true|iota|nil)\b/,
    "function": /\b\w+(?=\()/,
    "number": [
      /\b0(?:b[01_]+|o[0-7_]+)i?\b/i,
      /\b0x(?:[a-f\d_]+(?:\.[a-f\d_]*)?|\.[a-f\d_]+)(?:p[+-]?\d+(?:_\d+)*)?i?(?!\w)/i,
      /(?:\b\d[\d_]*(?:\.[\d_]*)?|\B\.\d[\d_]*)(?:e[+-]?[\d_]+)?i?(?!\w)/i
    ],
    "operator": /--|\+\+|&&|\|\||&\^=?|<-|<<=?|>>=?|[%&|^!=<>/*+-]=?|:=|\.{3}/,
    "punctuation": clikePunctuation,
    "builtin": /\b(?:append|bool|byte|cap|close|complex|complex(?:64|128)|copy|delete|error|float(?:32|64)|u?int(?:8|16|32|64)?|imag|len|make|new|panic|print(?:ln)?|real|recover|rune|string|uintptr)\b/
  };

  // node_modules/prism-code-editor/dist/prism/languages/ini.js
  languages.ini = {
    /**
    * The component mimics the behavior of the Win32 API parser.
    *
    * @see {@link https://github.com/PrismJS/prism/issues/2775#issuecomment-787477723}
    */
    "comment": {
      pattern: /(^[ \f	\v]*)[#;].*/m,
      lookbehind: true
    },
    "section": {
      pattern: /(^[ \f	\v]*)\[[^\n\]]*\]?/m,
      lookbehind: true,
      inside: {
        "section-name": {
          pattern: /(^\[[ \f	\v]*)[^ \f	\v\]]+(?:[ \f	\v]+[^ \f	\v\]]+)*/,
          lookbehind: true,
          alias: "selector"
        },
        "punctuation": /[[\]]/
      }
    },
    "key": {
      pattern: /(^[ \f	\v]*)[^ \f\n	\v=]+(?:[ \f	\v]+[^ \f\n	\v=]+)*(?=[ \f	\v]*=)/m,
      lookbehind: true,
      alias: "attr-name"
    },
    "value": {
      pattern: /(=[ \f	\v]*)[^ \f\n	\v]+(?:[ \f	\v]+[^ \f\n	\v]+)*/,
      lookbehind: true,
      alias: "attr-value",
      inside: { "inner-value": {
        pattern: /^(["']).+(?=\1$)/,
        lookbehind: true
      } }
    },
    "punctuation": /=/
  };

  // node_modules/prism-code-editor/dist/prism/languages/json.js
  languages.webmanifest = languages.json = {
    "property": /"(?:\\.|[^\\\n"])*"(?=\s*:)/g,
    "string": /"(?:\\.|[^\\\n"])*"/g,
    "comment": clikeComment,
    "number": /-?\b\d+(?:\.\d+)?(?:e[+-]?\d+)?\b/i,
    "operator": /:/,
    "punctuation": /[[\]{},]/,
    "boolean": boolean,
    "null": {
      pattern: /\bnull\b/,
      alias: "keyword"
    }
  };

  // node_modules/prism-code-editor/dist/xml-shared-ONZRGEwv.js
  var entity = [{
    pattern: /&[a-z\d]{1,8};/i,
    alias: "named-entity"
  }, /&#x?[a-f\d]{1,8};/i];
  var xmlComment = /<!--(?:(?!<!--)[^])*?-->/g;
  var tag = {
    pattern: /<\/?(?!\d)[^\s/=>$<%]+(?:\s(?:\s*[^\s/=>]+(?:\s*=\s*(?!\s)(?:"[^"]*"|'[^']*'|[^\s"'=>]+(?=[\s>]))?|(?=[\s/>])))+)?\s*\/?>/g,
    inside: {
      "punctuation": /^<\/?|\/?>$/,
      "tag": {
        pattern: /^\S+/,
        inside: { "namespace": /^[^:]+:/ }
      },
      "attr-value": [{
        pattern: /(=\s*)(?:"[^"]*"|'[^']*'|[^\s"'>]+)/g,
        lookbehind: true,
        inside: {
          "punctuation": /^["']|["']$/g,
          entity
        }
      }],
      "attr-equals": /=/,
      "attr-name": {
        pattern: /\S+/,
        inside: { "namespace": /^[^:]+:/ }
      }
    }
  };

  // node_modules/prism-code-editor/dist/prism/languages/xml.js
  languages.rss = languages.atom = languages.ssml = languages.xml = {
    "comment": xmlComment,
    "prolog": /<\?[^]+?\?>/g,
    "doctype": {
      pattern: /<!DOCTYPE(?:[^>"'[\]]|"[^"]*"|'[^']*')+(?:\[(?:[^<"'\]]|"[^"]*"|'[^']*'|<(?!!--)|<!--(?:[^-]|-(?!->))*-->)*\]\s*)?>/gi,
      inside: {
        "internal-subset": {
          pattern: /(\[)[^]+(?=\]\s*>$)/,
          lookbehind: true,
          inside: "xml"
        },
        "string": /"[^"]*"|'[^']*'/,
        "punctuation": /^<!|[>[\]]/,
        "doctype-tag": /^DOCTYPE/i,
        "name": /\S+/
      }
    },
    "cdata": /<!\[CDATA\[[^]*?\]\]>/gi,
    "tag": tag,
    "entity": entity,
    "markup-bracket": {
      pattern: /[()[\]{}]/,
      alias: "punctuation"
    }
  };

  // node_modules/prism-code-editor/dist/prism/languages/markup.js
  var addLang = (grammar, lang) => {
    grammar["language-" + lang] = {
      pattern: /[^]+/,
      inside: lang
    };
    return grammar;
  };
  var addInlined = (tagName, lang) => ({
    pattern: RegExp(`(<${tagName}[^>]*>)(?!</${tagName}>)(?:<!\\[CDATA\\[(?:[^\\]]|\\](?!\\]>))*\\]\\]>|(?!<!\\[CDATA\\[)[^])+?(?=</${tagName}>)`, "gi"),
    lookbehind: true,
    inside: addLang({ "included-cdata": {
      pattern: /<!\[CDATA\[[^]*?\]\]>/i,
      inside: addLang({ "cdata": /^<!\[CDATA\[|\]\]>$/i }, lang)
    } }, lang)
  });
  var addAttribute = (attrName, lang, alias = attrName) => ({
    pattern: RegExp(`([\\s"']${attrName}\\s*=\\s*)(?:"[^"]*"|'[^']*'|[^\\s>]+)`, "gi"),
    lookbehind: true,
    alias,
    inside: addLang({ "punctuation": /^["']|["']$/g }, lang)
  });
  var markup = languages.svg = languages.mathml = languages.html = languages.markup = clone(languages.xml);
  markup.tag.inside["attr-value"].unshift(addAttribute("style", "css"), addAttribute("on[a-z]+", "javascript", "script"));
  insertBefore(markup, "cdata", {
    "style": addInlined("style", "css"),
    "script": addInlined("script", "javascript")
  });

  // node_modules/prism-code-editor/dist/prism/languages/python.js
  var inside = {
    "format-spec": {
      pattern: /(:)[^(){}:]+(?=\}$)/,
      lookbehind: true
    },
    "conversion-option": {
      pattern: /![sra](?=[:}]$)/,
      alias: "punctuation"
    }
  };
  inside[rest] = languages.py = languages.python = {
    "comment": /#.*/g,
    "string-interpolation": {
      pattern: /(?:fr?|rf)(?:("""|''')[^]*?\1|(["'])(?:\\[^]|(?!\2)[^\\\n])*\2)/gi,
      inside: {
        "interpolation": {
          pattern: /((?:^|[^{])(?:\{\{)*)\{(?!\{)(?:[^{}]|\{(?:[^{}]|\{[^}]*\})*\})*\}/,
          lookbehind: true,
          inside
        },
        "string": /[^]+/
      }
    },
    "triple-quoted-string": {
      pattern: /(?:br?|rb?|u)?("""|''')[^]*?\1/gi,
      alias: "string"
    },
    "string": /(?:br?|rb?|u)?(["'])(?:\\[^]|(?!\1)[^\\\n])*\1/gi,
    "function": {
      pattern: /((?:^|\s)def[ 	]+)(?!\d)\w+(?=\s*\()/,
      lookbehind: true
    },
    "class-name": {
      pattern: /(\bclass\s+)\w+/i,
      lookbehind: true
    },
    "decorator": {
      pattern: /(^[ 	]*)@\w+(?:\.\w+)*/m,
      lookbehind: true,
      alias: "annotation punctuation",
      inside: dotPunctuation
    },
    "keyword": /\b(?:_(?=\s*:)|and|as|assert|async|await|break|case|class|continue|de[fl]|elif|else|except|exec|finally|f?or|from|global|i[fns]|import|lambda|match|nonlocal|not|pass|print|raise|return|try|while|with|yield)\b/,
    "builtin": /\b(?:__import__|abs|all|any|apply|ascii|basestring|bin|bool|buffer|bytearray|bytes|callable|chr|classmethod|cmp|coerce|compile|complex|delattr|dict|dir|divmod|enumerate|eval|execfile|file|filter|float|format|frozenset|getattr|globals|hasattr|hash|help|hex|id|input|int|intern|isinstance|issubclass|iter|len|list|locals|long|ma[px]|memoryview|min|next|object|oct|open|ord|pow|property|raw_input|reduce|reload|repr|reversed|round|set|setattr|slice|sorted|staticmethod|str|sum|super|tuple|type|unichr|unicode|vars|x?range|zip)\b/,
    "boolean": /\b(?:False|True|None)\b/,
    "number": /\b0(?:b(?:_?[01])+|o(?:_?[0-7])+|x(?:_?[a-f\d])+)\b|(?:\b\d+(?:_\d+)*(?:\.(?:\d+(?:_\d+)*)?)?|\B\.\d+(?:_\d+)*)(?:e[+-]?\d+(?:_\d+)*)?j?(?!\w)/i,
    "operator": /!=|:=|\*\*=?|\/\/=?|<>|>>|<<|[%=<>/*+-]=?|[&|^~]/,
    "punctuation": clikePunctuation
  };

  // node_modules/prism-code-editor/dist/prism/languages/rust.js
  var multilineComment = nested("/\\*(?:[^*/]|\\*(?!/)|/(?!\\*)|<self>)*\\*/", 2);
  var string3 = /b?"(?:\\[^]|[^\\"])*"|b?r(#*)"(?:[^"]|"(?!\1))*"\1/g;
  var paramsInside = { "closure-punctuation": {
    pattern: /^\||\|$/,
    alias: "punctuation"
  } };
  paramsInside[rest] = languages.rust = {
    "comment": RegExp("//.*|" + multilineComment, "g"),
    "string": string3,
    "char": /b?'(?:\\(?:x[0-7][a-fA-F\d]|u\{(?:[a-fA-F\d]_*){1,6}\}|.)|[^\\\n	'])'/g,
    "attribute": {
      pattern: /#!?\[(?:[^[\]"]|"(?:\\[^]|[^\\"])*")*\]/g,
      alias: "attr-name",
      inside: { "string": string3 }
    },
    "closure-params": {
      pattern: /([=(,:]\s*|\bmove\s*)\|[^|]*\||\|[^|]*\|(?=\s*(?:\{|->))/g,
      lookbehind: true,
      inside: paramsInside
    },
    "lifetime-annotation": {
      pattern: /'\w+/,
      alias: "symbol"
    },
    "fragment-specifier": {
      pattern: /(\$\w+:)[a-z]+/,
      lookbehind: true,
      alias: "punctuation"
    },
    "variable": /\$\w+/,
    "function-definition": {
      pattern: /(\bfn\s+)\w+/,
      lookbehind: true,
      alias: "function"
    },
    "type-definition": {
      pattern: /(\b(?:enum|struct|trait|type|union)\s+)\w+/,
      lookbehind: true,
      alias: "class-name"
    },
    "module-declaration": [{
      pattern: /(\b(?:crate|mod)\s+)[a-z][a-z_\d]*/,
      lookbehind: true,
      alias: "namespace"
    }, {
      pattern: /(\b(?:crate|self|super)\s*)::\s*[a-z][a-z_\d]*\b(?:\s*::(?:\s*[a-z][a-z_\d]*\s*::)*)?/,
      lookbehind: true,
      alias: "namespace",
      inside: { "punctuation": /::/ }
    }],
    "keyword": /\b(?:Self|abstract|as|async|await|become|box|break|const|continue|crate|do|dyn|else|enum|extern|final|fn|for|if|impl|in|let|loop|macro|match|mod|move|mut|override|priv|pub|ref|return|self|static|struct|super|trait|try|type|typeof|union|unsafe|unsized|use|virtual|where|while|yield|bool|char|f(?:32|64)|[ui](?:8|16|32|64|128|size)|str)\b/,
    "function": /\b[a-z_]\w*(?=\s*(?:::\s*<|\())/,
    "macro": {
      pattern: /\b\w+!/,
      alias: "property"
    },
    "constant": /\b[A-Z_][A-Z_\d]+\b/,
    "class-name": /\b[A-Z]\w*\b/,
    "namespace": {
      pattern: /(?:\b[a-z][a-z_\d]*\s*::\s*)*\b[a-z][a-z_\d]*\s*::(?!\s*<)/,
      inside: { "punctuation": /::/ }
    },
    "number": /\b(?:0x[a-fA-F\d](?:_?[a-fA-F\d])*|0o[0-7](?:_?[0-7])*|0b[01](?:_?[01])*|(?:(?:\d(?:_?\d)*)?\.)?\d(?:_?\d)*(?:[Ee][+-]?\d+)?)(?:_?(?:f32|f64|[iu](?:8|16|32|64|size)?))?\b/,
    "boolean": boolean,
    "punctuation": /->|\.\.=|\.{1,3}|::|[()[\]{},:;]/,
    "operator": /&&|\|\||=>|>>=?|<<=?|[%&|^!=<>/*+-]=?|[@?]/
  };

  // node_modules/prism-code-editor/dist/prism/languages/sql.js
  languages.sql = {
    "comment": /\/\*[^]*?\*\/|(?:--|\/\/|#).*/,
    "variable": /@(["'`])(?:\\[^]|(?!\1)[^\\])+\1|@[\w.$]+/g,
    "string": {
      pattern: /(^|[^\\@])(["'])(?:\\[^]|(?!\2)[^\\]|\2\2)*\2/g,
      lookbehind: true
    },
    "identifier": {
      pattern: /(^|[^\\@])`(?:\\[^]|[^\\`]|``)*`/g,
      lookbehind: true,
      inside: { "punctuation": /^`|`$/g }
    },
    "function": /\b(?:avg|count|first|format|last|[lu]case|len|max|mi[dn]|mod|now|round|sum)(?=\s*\()/i,
    "keyword": /\b(?:action|add|after|algorithm|alter|analyze|any|apply|asc?|authorization|auto_increment|backup|bdb|begin|berkeleydb|bigint|binary|bit|blob|bool|boolean|break|browse|[br]tree|bulk|by|c?all|cascaded?|case|chain|character|charset|check(?:point)?|close|clustered|coalesce|collate|columns?|comment|commit(?:ted)?|compute|connect|consistent|constraint|contains(?:table)?|continue|convert|create|cross|current(?:_date|_time|_timestamp|_user)?|cursor|cycle|data(?:bases?)?|date(?:time)?|day|dbcc|deallocate|dec|decimal|declare|default|definer|delayed|delete|delimiters?|deny|desc|describe|deterministic|disable|discard|disk|distinct|distinctrow|distributed|do|double|drop|dummy|dump(?:file)?|duplicate|else(?:if)?|enable|enclosed|end|engine|enum|errlvl|errors|escaped?|except|exec(?:ute)?|exists|exit|explain|extended|fetch|fields|file|fillfactor|first|fixed|float|following|for each row|for|force|foreign|freetexttable|freetext|from|full|function|geometry(?:collection)?|global|goto|grant|group|handler|hash|having|holdlock|hour|identity(?:col|_insert)?|if|ignore|import|index|infile|inner|innodb|inout|insert|integer|intersect|interval|into?|invoker|isolation|iterate|join|keys?|kill|language|last|leave|left|level|limit|lineno|lines|linestring|load|local|lock|long(?:blob|text)|loop|matched|match|(?:medium|tiny)(?:blob|int|text)|merge|middleint|minute|mode|modifies|modify|month|multi(?:linestring|point|polygon)|national|natural|n?char|next|no|nonclustered|nullif|numeric|off?|offsets?|on|open(?:datasource|query|rowset)?|optimize|option(?:ally)?|order|out(?:er|file)?|over|partial|partition|percent|pivot|plan|point|polygon|preceding|precision|prepare|prev|primary|print|privileges|proc(?:edure)?|public|purge|quick|raiserror|reads?|real|reconfigure|references|release|rename|repeat(?:able)?|replace|replication|require|resignal|restore|restrict|returning|returns?|revoke|right|rollback|routine|row(?:count|guidcol|s)?|rule|savepoint|save|schema|second|select|serializable|serial|session_user|session|setuser|set|share|show|shutdown|simple|smallint|snapshot|some|soname|sql|start(?:ing)?|statistics|status|striped|system_user|tables?|tablespace|temp(?:orary|table)?|terminated|textsize|text|[tw]hen|timestamp|time|top?|transactions?|tran|trigger|truncate|tsequal|types?|unbounded|uncommitted|undefined|union|unique|unlock|unpivot|unsigned|updatetext|update|usage|user?|using|values?|var(?:binary|char|character|ying)|view|waitfor|warnings|where|while|with(?: rollup|in)?|work|writetext|write|year)\b/i,
    "boolean": /\b(?:false|true|null)\b/i,
    "number": /\b0x[a-f\d]+\b|\b\d+(?:\.\d*)?|\B\.\d+\b/i,
    "operator": /[=%~^/*+-]|&&?|\|\|?|!=?|<<|<=?>?|>[>=]?|\b(?:and|between|div|[ir]?like|in|is|not|x?or|regexp|sounds like)\b/i,
    "punctuation": /[()[\].,;`]/
  };

  // node_modules/prism-code-editor/dist/prism/languages/toml.js
  var insertKey = (pattern) => re(pattern, [`(?:[\\w-]+|'[^
']*'|"(?:\\\\.|[^\\\\"
])*")`], "mg");
  languages.toml = {
    "comment": /#.*/g,
    "table": {
      pattern: insertKey("(^[ 	]*\\[\\s*(?:\\[\\s*)?)<0>(?:\\s*\\.\\s*<0>)*(?=\\s*\\])"),
      lookbehind: true,
      alias: "class-name"
    },
    "key": {
      pattern: insertKey("(^[ 	]*|[{,]\\s*)<0>(?:\\s*\\.\\s*<0>)*(?=\\s*=)"),
      lookbehind: true,
      alias: "property"
    },
    "string": /"""(?:\\[^]|[^\\])*?"""|'''[^]*?'''|'[^\n']*'|"(?:\\.|[^\\\n"])*"/g,
    "date": {
      pattern: /\b(?:\d{4}-\d\d-\d\d(?:[t\s]\d\d:\d\d:\d\d(?:\.\d+)?(?:z|[+-]\d\d:\d\d)?)?|\d\d:\d\d:\d\d(?:\.\d+)?)\b/i,
      alias: "number"
    },
    "number": /(?:\b0(?:x[a-zA-Z\d]+(?:_[a-zA-Z\d]+)*|o[0-7]+(?:_[0-7]+)*|b[10]+(?:_[10]+)*))\b|[+-]?\b\d+(?:_\d+)*(?:\.\d+(?:_\d+)*)?(?:[eE][+-]?\d+(?:_\d+)*)?\b|[+-]?\b(?:inf|nan)\b/,
    "boolean": boolean,
    "punctuation": /[[\]{}.,=]/
  };

  // node_modules/prism-code-editor/dist/jsx-shared-BgBgis07.js
  var space = "\\s|//.*(?!.)|/\\*(?:[^*]|\\*(?!/))*\\*/";
  var braces = "\\{(?:[^{}]|\\{(?:[^{}]|\\{(?:[^{}]|\\{[^}]*\\})*\\})*\\})*\\}";
  var tokenizer = (code, grammar) => {
    var position = 0, tokens2 = withoutTokenizer(code, grammar);
    var i = 0, openedTags = [], l = 0;
    var token;
    var j = 0;
    var textStartPos;
    var content;
    var last;
    var addStoredText = () => {
      if (textStartPos) {
        content = code.slice(textStartPos, position);
        tokens2[j++] = new Token("plain-text", content, content);
        textStartPos = 0;
      }
    };
    for (; token = tokens2[i]; i++, position += length) {
      var length = token.length;
      var isNeverText = token.type;
      var tag4, start;
      if (isNeverText) {
        content = token.content;
        if (isNeverText == "tag") {
          start = content[0].length;
          tag4 = content[2] ? code.substr(position + start, content[1].length) : "";
          if (start > 1) {
            if (l && last[0] == tag4) last = openedTags[--l - 1];
          } else if (content[content.length - 1].length < 2) openedTags[l++] = last = [tag4, 0];
        } else if (l && isNeverText == "punctuation") {
          if (content == "{") last[1]++;
          else if (last[1] && content == "}") last[1]--;
          else isNeverText = "}()[]".includes(content);
        } else isNeverText = false;
      }
      if (!isNeverText && l && !last[1]) {
        if (!textStartPos) textStartPos = position;
      } else {
        addStoredText();
        tokens2[j++] = token;
      }
    }
    addStoredText();
    tokens2.length = j;
    return tokens2;
  };
  var addJsxTag = (grammar, name2) => {
    insertBefore(languages[name2] = grammar = clone(grammar), "regex", { "tag": {
      pattern: re(`</?(?:(?!\\d)[^\\s%=<>/]+(?:<0>(?:<0>*(?:[^\\s{=<>/*]+(?:<0>*=<0>*(?!\\s)(?:"[^"]*"|'[^']*'|<1>)?|(?=[\\s/>]))|<1>))*)?<0>*/?)?>`, [space, braces], "g"),
      inside: {
        "punctuation": /^<\/?|\/?>$/,
        "tag": {
          pattern: /^[^\s/<]+/,
          inside: {
            "namespace": /^[^:]+:/,
            "class-name": /^[A-Z]\w*(?:\.[A-Z]\w*)*$/
          }
        },
        "attr-value": {
          pattern: re(`(=<0>*)(?:"[^"]*"|'[^']*')`, [space]),
          lookbehind: true,
          inside: { "punctuation": /^["']|["']$/g }
        },
        "expression": {
          pattern: RegExp(braces, "g"),
          alias: "language-" + name2,
          inside: grammar
        },
        "comment": clikeComment,
        "attr-equals": /=/,
        "attr-name": {
          pattern: /\S+/,
          inside: { "namespace": /^[^:]+:/ }
        }
      }
    } });
    grammar[tokenize] = tokenizer;
    return grammar;
  };

  // node_modules/prism-code-editor/dist/prism/languages/javascript.js
  var maybeClassName = { "maybe-class-name": /^[A-Z].*/ };
  languages.js = languages.javascript = {
    "doc-comment": {
      pattern: /\/\*\*(?!\/)[^]*?(?:\*\/|$)/g,
      alias: "comment",
      inside: "jsdoc"
    },
    "comment": clikeComment,
    "hashbang": {
      pattern: /^#!.*/g,
      alias: "comment"
    },
    "template-string": {
      pattern: /`(?:\\[^]|\$\{(?:[^{}]|\{(?:[^{}]|\{[^}]*\})*\})*\}|(?!\$\{)[^\\`])*`/g,
      inside: {
        "template-punctuation": {
          pattern: /^`|`$/,
          alias: "string"
        },
        "interpolation": {
          pattern: /((?:^|[^\\])(?:\\\\)*)\$\{(?:[^{}]|\{(?:[^{}]|\{[^}]*\})*\})*\}/,
          lookbehind: true,
          inside: {
            "interpolation-punctuation": {
              pattern: /^..|\}$/g,
              alias: "punctuation"
            },
            [rest]: "js"
          }
        },
        "string": /[^]+/
      }
    },
    "string-property": {
      pattern: /((?:^|[,{])[ 	]*)(["'])(?:\\[^]|(?!\2)[^\\\n])*\2(?=\s*:)/gm,
      lookbehind: true,
      alias: "property"
    },
    "string": clikeString,
    "regex": {
      pattern: /((?:^|[^$\w\xa0-\uffff"'`.)\]\s]|\b(?:return|yield))\s*)\/(?:(?:\[(?:\\.|[^\\\n\]])*\]|\\.|[^\\\n/[])+\/[dgimyus]{0,7}|(?:\[(?:\\.|[^\\\n[\]]|\[(?:\\.|[^\\\n[\]]|\[(?:\\.|[^\\\n[\]])*\])*\])*\]|\\.|[^\\\n/[])+\/[dgimyus]{0,7}v[dgimyus]{0,7})(?=(?:\s|\/\*(?:[^*]|\*(?!\/))*\*\/)*(?!\/\*|[^()[\]{}.,:;?`\n%&|^!=<>/*+-]))/g,
      lookbehind: true,
      inside: {
        "regex-flags": /\w+$/,
        "regex-delimiter": /^\/|\/$/,
        "regex-source": {
          pattern: /.+/,
          alias: "language-regex",
          inside: "regex"
        }
      }
    },
    "class-name": [{
      pattern: /(\b(?:class|extends|implements|instanceof|interface|new)\s+)(?!\d)(?:(?!\s)[$\w\xa0-\uffff.])+/,
      lookbehind: true,
      inside: dotPunctuation
    }, {
      pattern: /(^|[^$\w\xa0-\uffff]|\s)(?![a-z\d])(?:(?!\s)[$\w\xa0-\uffff])+(?=\.(?:constructor|prototype)\b)/,
      lookbehind: true
    }],
    "function-variable": {
      pattern: /#?(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+(?=\s*[=:]\s*(?:async\s*)?(?:\bfunction\b|(?:\((?:[^()]|\([^)]*\))*\)|(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+)\s*=>))/,
      alias: "function",
      inside: maybeClassName
    },
    "parameter": [
      /(function(?:\s+(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+)?\s*\(\s*)(?!\s)(?:[^()\s]|\s+(?![\s)])|\([^()]*\))+(?=\s*\))/,
      /(^|[^$\w\xa0-\uffff]|\s)(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+(?=\s*=>)/,
      /(\(\s*)(?!\s)(?:[^()\s]|\s+(?![\s)])|\([^()]*\))+(?=\s*\)\s*=>)/,
      /((?:\b|\s|^)(?!(?:as|async|await|break|case|catch|continue|default|do|else|finally|for|if|return|switch|throw|try|while|yield|class|const|debugger|delete|enum|extends|function|[gs]et|export|from|import|implements|in|instanceof|interface|let|new|null|of|package|private|protected|public|static|super|this|typeof|undefined|var|void|with)(?![$\w\xa0-\uffff]))(?:(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+\s*)\(\s*|\]\s*\(\s*)(?!\s)(?:[^()\s]|\s+(?![\s)])|\([^()]*\))+(?=\s*\)\s*\{)/
    ].map((pattern) => ({
      pattern,
      lookbehind: true,
      inside: "js"
    })),
    "constant": /\b[A-Z](?:[A-Z_]|\dx?)*\b/,
    "keyword": [
      {
        pattern: /(^|[^.]|\.{3}\s*)\b(?:as|assert(?=\s*\{)|export|from(?!\s*[^\s"'])|import)\b/,
        alias: "module",
        lookbehind: true
      },
      {
        pattern: /(^|[^.]|\.{3}\s*)\b(?:await|break|case|catch|continue|default|do|else|finally|for|if|return|switch|throw|try|while|yield)\b/,
        alias: "control-flow",
        lookbehind: true
      },
      {
        pattern: /(^|[^.]|\.{3}\s*)\b(?:async(?!\s*[^\s($\w\xa0-\uffff])|class|const|debugger|delete|enum|extends|function|[gs]et(?!\s*[^\s#[$\w\xa0-\uffff])|implements|in|instanceof|interface|let|new|null|of|package|private|protected|public|static|super|this|typeof|undefined|var|void|with)\b/,
        lookbehind: true
      }
    ],
    "boolean": boolean,
    "function": {
      pattern: /#?(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+(?=\s*(?:\.\s*(?:apply|bind|call)\s*)?\()/,
      inside: maybeClassName
    },
    "number": {
      pattern: /(^|[^$\w])(?:NaN|Infinity|0[bB][01]+(?:_[01]+)*n?|0[oO][0-7]+(?:_[0-7]+)*n?|0[xX][a-fA-F\d]+(?:_[a-fA-F\d]+)*n?|\d+(?:_\d+)*n|(?:\d+(?:_\d+)*(?:\.(?:\d+(?:_\d+)*)?)?|\.\d+(?:_\d+)*)(?:[Ee][+-]?\d+(?:_\d+)*)?)(?![$\w])/,
      lookbehind: true
    },
    "literal-property": {
      pattern: /([\n,{][ 	]*)(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+(?=\s*:)/,
      lookbehind: true,
      alias: "property"
    },
    "operator": [{
      pattern: /=>/,
      alias: "arrow"
    }, /--|\+\+|(?:\*\*|&&|\|\||[!=]=|>>>?|<<|[%&|^!=<>/*+-]|\?\?)=?|\.{3}|\?(?!\.)|~|:/],
    "property-access": {
      pattern: /(\.\s*)#?(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+/,
      lookbehind: true,
      inside: maybeClassName
    },
    "maybe-class-name": {
      pattern: /(^|[^$\w\xa0-\uffff])[A-Z][$\w\xa0-\uffff]+/,
      lookbehind: true
    },
    "punctuation": /\?\.|[()[\]{}.,:;]/
  };

  // node_modules/prism-code-editor/dist/prism/languages/typescript.js
  var className = {
    pattern: /(\b(?:class|extends|implements|instanceof|interface|new|type)\s+)(?!keyof\b)(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+(?:\s*<(?:[^<>]|<(?:[^<>]|<[^<>]*>)*>)*>)?/g,
    lookbehind: true
  };
  var ts = languages.ts = languages.typescript = extend("js", { "class-name": className });
  insertBefore(ts, "operator", { "builtin": /\b(?:Array|Function|Promise|any|boolean|never|number|string|symbol|unknown)\b/ });
  ts.keyword.push(/\b(?:abstract|declare|is|keyof|readonly|require)\b|\b(?:asserts|infer|interface|module|namespace|type)\b(?!\s*[^\s{_$a-zA-Z\xa0-\uffff])|\btype(?=\s*\*)/);
  delete ts["parameter"];
  delete ts["literal-property"];
  var typeInside = className.inside = Object.assign({}, ts);
  delete typeInside["class-name"];
  delete typeInside["maybe-class-name"];
  insertBefore(ts, "constant", {
    "decorator": {
      pattern: /@[$\w\xa0-\uffff]+/,
      inside: {
        "at": {
          pattern: /^@/,
          alias: "operator"
        },
        "function": /.+/
      }
    },
    "generic-function": {
      pattern: /#?(?!\d)(?:(?!\s)[$\w\xa0-\uffff])+\s*<(?:[^<>=]|=[^<]|=?<(?:[^<>]|<[^<>]*>)*>)*>(?=\s*\()/g,
      inside: {
        "generic": {
          pattern: /<[^]+/,
          alias: "class-name",
          inside: typeInside
        },
        "function": /\S+/
      }
    }
  });

  // node_modules/prism-code-editor/dist/prism/languages/jsx.js
  addJsxTag(languages.js, "jsx");

  // node_modules/prism-code-editor/dist/prism/languages/tsx.js
  var tsx = addJsxTag(languages.ts, "tsx");
  var tag2 = tsx["tag"];
  var bracket = "(?:^|(";
  try {
    RegExp("(?<=)");
    bracket += "?<=";
  } catch {
    tag2.lookbehind = true;
  }
  tag2.pattern = RegExp(bracket + `[^\\w$])|(?=</))${tag2.pattern.source.replace(space, space + `|(?:${space})*<(?:[^<>=]|=[^<]|=?<(?:[^<>]|<[^<>]*>)*>)*>`)}`, "g");
  insertBefore(tag2.inside, "attr-value", { "generic": {
    pattern: re("(^<0>*)<(?:[^<>=]|=[^<]|=?<(?:[^<>]|<[^<>]*>)*>)*>", [space]),
    lookbehind: true,
    alias: "class-name",
    inside: tsx["class-name"].inside
  } });

  // node_modules/prism-code-editor/dist/prism/languages/yaml.js
  var anchorOrAlias = /[*&][^\s[\]{},]+/;
  var tag3 = /!(?:<[\w%#;/?:@&=$,.!~*'()[\]+-]+>|(?:[a-zA-Z\d-]*!)?[\w%#;/?:@&=$.~*'()+-]+)?/;
  var properties = `(?:${tag3.source}(?:[ 	]+${anchorOrAlias.source})?|${anchorOrAlias.source}(?:[ 	]+${tag3.source})?)`;
  var plainKey = replace("(?:[^\\s\0-\\x08\\x0e-\\x1f!\"#%&'*,:>?@[\\]{}`|\\x7f-\\x84\\x86-\\x9f\\ud800-\\udfff\\ufffe\\uffff-]|[?:-]<0>)(?:[ 	]*(?:(?![#:])<0>|:<0>))*", ["[^\\s\0-\\x08\\x0e-\\x1f,[\\]{}\\x7f-\\x84\\x86-\\x9f\\ud800-\\udfff\\ufffe\\uffff]"]);
  var string4 = `"(?:\\\\.|[^\\\\
"])*"|'(?:\\\\.|[^\\\\
'])*'`;
  var createValuePattern = (value, flags) => re("([:,[{-]\\s*(?:\\s<0>[ 	]+)?)<1>(?=[ 	]*(?:$|,|\\]|\\}|(?:\n\\s*)?#))", [properties, value], flags);
  languages.yml = languages.yaml = {
    "scalar": {
      pattern: re("([:-]\\s*(?:\\s<0>[ 	]+)?[|>])[ 	]*(?:(\n[ 	]+)\\S.*(?:\\2.+)*)", [properties]),
      lookbehind: true,
      alias: "string"
    },
    "comment": /#.*/,
    "key": {
      pattern: re("((?:^|[:,[{\n?-])[ 	]*(?:<0>[ 	]+)?)<1>(?=\\s*:\\s)", [properties, "(?:" + plainKey + "|" + string4 + ")"], "g"),
      lookbehind: true,
      alias: "atrule"
    },
    "directive": {
      pattern: /(^[ 	]*)%.+/m,
      lookbehind: true,
      alias: "important"
    },
    "datetime": {
      pattern: createValuePattern("\\d{4}-\\d\\d?-\\d\\d?(?:[tT]|[ 	]+)\\d\\d?:\\d\\d:\\d\\d(?:\\.\\d*)?(?:[ 	]*(?:Z|[+-]\\d\\d?(?::\\d\\d)?))?|\\d{4}-\\d\\d-\\d\\d|\\d\\d?:\\d\\d(?::\\d\\d(?:\\.\\d*)?)?", "m"),
      lookbehind: true,
      alias: "number"
    },
    "boolean": {
      pattern: createValuePattern("false|true", "im"),
      lookbehind: true,
      alias: "important"
    },
    "null": {
      pattern: createValuePattern("null|~", "im"),
      lookbehind: true,
      alias: "important"
    },
    "string": {
      pattern: createValuePattern(string4, "mg"),
      lookbehind: true
    },
    "number": {
      pattern: createValuePattern("[+-]?(?:0x[a-f\\d]+|0o[0-7]+|(?:\\d+(?:\\.\\d*)?|\\.\\d+)(?:e[+-]?\\d+)?|\\.inf|\\.nan)", "im"),
      lookbehind: true
    },
    "tag": tag3,
    "important": anchorOrAlias,
    "punctuation": /---|[:[\]{},|>?-]|\.{3}/
  };

  // desktop/src/scratchpad/highlight.ts
  languages.md = {
    string: { pattern: /^\x60{3}.*\n[\s\S]*?^\x60{3}|\x60[^\x60\n]+\x60/gm },
    important: /^#{1,6} .*/m,
    comment: /^>.*/m,
    punctuation: /^[ \t]*(?:[-*+]|\d+\.)(?= )|^-{3,}$/m,
    property: /\[[^[\]\n]*\]\([^()\n]*\)/,
    "attr-name": /\*\*[^*\n]+\*\*/
  };
  languages.sh = {
    comment: { pattern: /(?<=^|\s)#.*/gm },
    string: { pattern: /"(?:\\.|[^"\\])*"|'[^']*'/g },
    property: /\$(?:\w+|\{[^}\n]*\})/,
    keyword: /\b(?:if|then|elif|else|fi|for|while|in|do|done|case|esac|function|return|local|export)\b/
  };
  var GRAMMARS = new Map(
    Object.entries({
      cjs: "js",
      h: "cpp",
      htm: "html",
      mjs: "js",
      patch: "diff",
      rs: "rust",
      zsh: "sh",
      bash: "sh",
      markdown: "md"
    })
  );
  function highlight(text, extension) {
    const name2 = GRAMMARS.get(extension) ?? extension;
    const grammar = Object.hasOwn(languages, name2) ? languages[name2] : void 0;
    const lines = [[]];
    function add(tokens2, kinds) {
      if (typeof tokens2 === "string") {
        tokens2.split("\n").forEach((part, index) => {
          if (index) lines.push([]);
          if (part) lines.at(-1)?.push({ text: part, kinds });
        });
        return;
      }
      for (const token of tokens2) {
        if (typeof token === "string") add(token, kinds);
        else add(token.content, `${token.type} ${token.alias ?? ""}`);
      }
    }
    add(grammar ? tokenizeText(text, grammar) : text);
    return lines;
  }

  // desktop/src/scratchpad/source.tsx
  var import_jsx_runtime61 = __toESM(require_dashboard_react(), 1);
  var MAX_RICH_CHARACTERS = 8e4;
  var MAX_RICH_LINES = 2500;
  var focusInPlace = (editor) => editor?.focus({ preventScroll: true });
  function Source({ name: name2, text, editing }) {
    const shown = editing ? text : text.replace(/\n$/, "");
    const { lines, total, plain: plain2 } = (0, import_react39.useMemo)(() => render(shown, extensionOf(name2)), [shown, name2]);
    function saveOnShortcut(event) {
      if (!saves(event)) return;
      event.preventDefault();
      editing?.onSave();
    }
    const style = { "--wb-digits": Math.max(2, String(total).length) };
    return /* @__PURE__ */ (0, import_jsx_runtime61.jsx)(Scroll, { label: `Source of ${name2}`, children: /* @__PURE__ */ (0, import_jsx_runtime61.jsxs)("div", { className: "wb-source", "data-plain": plain2, style, children: [
      /* @__PURE__ */ (0, import_jsx_runtime61.jsx)("div", { "aria-hidden": !!editing, children: lines }),
      editing && /* @__PURE__ */ (0, import_jsx_runtime61.jsx)(
        "textarea",
        {
          ref: focusInPlace,
          "aria-label": `Text of ${name2}`,
          spellCheck: false,
          value: text,
          onChange: (event) => editing.onChange(event.target.value),
          onKeyDown: saveOnShortcut
        }
      )
    ] }) });
  }
  function render(text, extension) {
    const total = text.split("\n").length;
    const plain2 = text.length > MAX_RICH_CHARACTERS || total > MAX_RICH_LINES;
    const lines = plain2 ? /* @__PURE__ */ (0, import_jsx_runtime61.jsx)("div", { "data-number": Array.from({ length: total }, (_, index) => index + 1).join("\n"), children: /* @__PURE__ */ (0, import_jsx_runtime61.jsx)("div", { children: `${text}
` }) }) : highlight(text, extension).map((pieces, line) => /* @__PURE__ */ (0, import_jsx_runtime61.jsx)(Line, { number: line + 1, pieces }, line));
    return { lines, total, plain: plain2 };
  }
  var Line = (0, import_react39.memo)(
    ({ number: number2, pieces }) => /* @__PURE__ */ (0, import_jsx_runtime61.jsx)("div", { "data-number": number2, children: /* @__PURE__ */ (0, import_jsx_runtime61.jsxs)("div", { children: [
      pieces.map(
        ({ text, kinds }, index) => kinds ? /* @__PURE__ */ (0, import_jsx_runtime61.jsx)("span", { "data-token": kinds, children: text }, index) : text
      ),
      "\n"
    ] }) }),
    ({ pieces: old }, { pieces }) => old.length === pieces.length && old.every(({ text, kinds }, index) => text === pieces[index]?.text && kinds === pieces[index]?.kinds)
  );

  // desktop/src/scratchpad/versions.tsx
  var import_react40 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime62 = __toESM(require_dashboard_react(), 1);
  var DONE = {
    write: "Written",
    patch: "Patched",
    edit: "Edited on disk",
    restore: "Restored"
  };
  var VIEWS3 = [
    { id: "changes", label: "What it changed" },
    { id: "text", label: "Its text" },
    { id: "current", label: "Against current" }
  ];
  function Versions(props) {
    const history3 = useRead("/scratch/history", props.draft);
    return /* @__PURE__ */ (0, import_jsx_runtime62.jsx)(Loaded, { reading: history3, children: ({ items }) => /* @__PURE__ */ (0, import_jsx_runtime62.jsx)(VersionList, { ...props, versions: items }) });
  }
  function VersionList({ draft, versions, version: wanted, setVersion }) {
    const newest = versions[0]?.version ?? 1;
    const [newestOnOpening] = (0, import_react40.useState)(newest);
    const chosen = versions.find(({ version }) => version === wanted)?.version ?? newestOnOpening;
    const [view, setView] = (0, import_react40.useState)("changes");
    const { restore, busy } = useDraftChanges(draft);
    return /* @__PURE__ */ (0, import_jsx_runtime62.jsxs)(import_jsx_runtime62.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime62.jsx)("ol", { className: "wb-list wb-versions", "aria-label": "Versions", children: versions.map(({ version, action, author: author2, at, size }) => /* @__PURE__ */ (0, import_jsx_runtime62.jsx)("li", { children: /* @__PURE__ */ (0, import_jsx_runtime62.jsxs)(
        "button",
        {
          type: "button",
          className: "wb-item wb-row",
          "aria-current": version === chosen,
          onClick: () => setVersion(version),
          children: [
            /* @__PURE__ */ (0, import_jsx_runtime62.jsxs)("strong", { children: [
              "v",
              version
            ] }),
            /* @__PURE__ */ (0, import_jsx_runtime62.jsx)("span", { className: "wb-clip", children: action === "import" ? "Copied from a file" : `${DONE[action]} by ${author2 === "user" ? "you" : "the agent"}` }),
            version === newest && /* @__PURE__ */ (0, import_jsx_runtime62.jsx)(Badge, { children: "Current" }),
            /* @__PURE__ */ (0, import_jsx_runtime62.jsxs)("span", { className: "wb-dim wb-small wb-draft-version", children: [
              fileSize(size),
              " · ",
              /* @__PURE__ */ (0, import_jsx_runtime62.jsx)(Ago, { at })
            ] })
          ]
        }
      ) }, version)) }),
      /* @__PURE__ */ (0, import_jsx_runtime62.jsxs)("div", { className: "wb-bar", children: [
        /* @__PURE__ */ (0, import_jsx_runtime62.jsx)("div", { className: "wb-grow wb-draft-views", children: /* @__PURE__ */ (0, import_jsx_runtime62.jsx)(
          Tabs,
          {
            label: `Version ${chosen}`,
            look: "segments",
            options: VIEWS3,
            value: view,
            onChange: setView
          }
        ) }),
        /* @__PURE__ */ (0, import_jsx_runtime62.jsxs)(Button, { disabled: busy || chosen === newest, onClick: () => restore(chosen, newest), children: [
          "Restore v",
          chosen
        ] })
      ] }),
      view === "text" ? /* @__PURE__ */ (0, import_jsx_runtime62.jsx)(Text, { draft, version: chosen }) : /* @__PURE__ */ (0, import_jsx_runtime62.jsx)(Changes, { ...draft, ...view === "changes" ? { to: chosen } : { version: chosen, to: newest } })
    ] });
  }
  function Text({ draft, version }) {
    return /* @__PURE__ */ (0, import_jsx_runtime62.jsx)(Loaded, { reading: useRead("/scratch/read", { ...draft, version }), children: (stored) => /* @__PURE__ */ (0, import_jsx_runtime62.jsx)(Source, { name: draft.name, text: textOf(stored) }) });
  }
  function Changes(between) {
    return /* @__PURE__ */ (0, import_jsx_runtime62.jsx)(Scroll, { label: "Changes", className: "wb-padded", children: /* @__PURE__ */ (0, import_jsx_runtime62.jsx)(Loaded, { reading: useRead("/scratch/diff", between), children: ({ diff: diff2 }) => /* @__PURE__ */ (0, import_jsx_runtime62.jsx)(Patch, { text: diff2 }) }) });
  }

  // desktop/src/scratchpad/draft-view.tsx
  var import_jsx_runtime63 = __toESM(require_dashboard_react(), 1);
  var VIEWS4 = [
    { id: "source", label: "Source" },
    { id: "preview", label: "Preview" },
    { id: "versions", label: "Versions" }
  ];
  function DraftView(props) {
    const reading = useRead("/scratch/read", props.draft);
    const [edits] = useEdits();
    const { error } = reading;
    const deleted = error?.code === "not_found";
    if (deleted && !edits[keyOf2(props.draft)]) return /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Deleted, { draft: props.draft });
    if (error?.code === "invalid" && !edits[keyOf2(props.draft)]) return /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Unreadable, { ...props, error });
    return /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Loaded, { reading: deleted ? { data: null, error: null } : reading, children: (stored) => /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(OpenDraft, { ...props, stored }) });
  }
  function Deleted({ draft }) {
    const { restore, busy } = useDraftChanges(draft);
    const chat = useRead("/scratch/chats").data?.items.find(({ id }) => id === draft.chat);
    const kept = chat?.deleted.find(({ name: name2 }) => name2 === draft.name);
    const action = kept && /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Button, { disabled: busy, onClick: () => restore(kept.version, 0), children: "Bring it back" });
    return /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Empty, { icon: "trash", title: `${draft.name} is deleted`, action });
  }
  function Unreadable({ draft, error, version, setVersion }) {
    return /* @__PURE__ */ (0, import_jsx_runtime63.jsxs)(import_jsx_runtime63.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Heading, { draft, stored: null }),
      /* @__PURE__ */ (0, import_jsx_runtime63.jsx)("div", { className: "wb-draft-notice", children: /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(ErrorNotice, { error }) }),
      /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Versions, { draft, version, setVersion })
    ] });
  }
  function OpenDraft({
    draft,
    stored,
    view: wanted,
    setView,
    ...chosen
  }) {
    const editing = useEditing(draft, stored);
    const { edit, text, open } = editing;
    const views = VIEWS4.filter(({ id }) => id !== "preview" || PREVIEWED.includes(extensionOf(draft.name)));
    const view = views.find(({ id }) => id === wanted)?.id ?? "source";
    function startEditing() {
      setView("source");
      editing.start();
    }
    return /* @__PURE__ */ (0, import_jsx_runtime63.jsxs)(import_jsx_runtime63.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Heading, { draft, stored, edit, children: /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Sharing, { draft, stored, text, unsaved: edit !== void 0 }) }),
      /* @__PURE__ */ (0, import_jsx_runtime63.jsxs)("div", { className: "wb-bar", children: [
        /* @__PURE__ */ (0, import_jsx_runtime63.jsx)("div", { className: "wb-grow wb-draft-views", children: /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Tabs, { label: "Draft", look: "segments", options: views, value: view, onChange: setView }) }),
        open ? /* @__PURE__ */ (0, import_jsx_runtime63.jsxs)(import_jsx_runtime63.Fragment, { children: [
          /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Button, { look: "quiet", onClick: editing.close, children: edit ? "Discard" : "Done" }),
          /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(
            Button,
            {
              look: "primary",
              title: "Ctrl+S or ⌘S saves and goes on editing",
              disabled: !edit || editing.busy,
              onClick: editing.saveAndClose,
              children: "Save"
            }
          )
        ] }) : /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Button, { onClick: startEditing, children: "Edit" })
      ] }),
      edit && editing.overtaken && /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Overtaken, { edit, editing, stored }),
      editing.error && !(editing.overtaken && editing.overlapping) && /* @__PURE__ */ (0, import_jsx_runtime63.jsx)("div", { className: "wb-draft-notice", children: /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(ErrorNotice, { error: editing.error }) }),
      view === "source" && /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(
        Source,
        {
          name: draft.name,
          text,
          editing: open ? { onChange: editing.type, onSave: editing.save } : void 0
        }
      ),
      view === "preview" && /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Preview, { draft, text }),
      view === "versions" && /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Versions, { draft, ...chosen })
    ] });
  }
  function Heading({
    draft,
    stored,
    edit,
    children
  }) {
    return /* @__PURE__ */ (0, import_jsx_runtime63.jsxs)("div", { className: "wb-bar", children: [
      /* @__PURE__ */ (0, import_jsx_runtime63.jsxs)("div", { className: "wb-line-words", children: [
        /* @__PURE__ */ (0, import_jsx_runtime63.jsxs)("div", { className: "wb-row", children: [
          /* @__PURE__ */ (0, import_jsx_runtime63.jsx)("h2", { className: "wb-clip", title: stored?.path, children: draft.name }),
          edit && /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Badge, { tone: "warn", children: "Unsaved" })
        ] }),
        stored && /* @__PURE__ */ (0, import_jsx_runtime63.jsxs)("p", { className: "wb-dim wb-small", children: [
          "Version ",
          stored.version,
          " by ",
          stored.author === "user" ? "you" : "the agent",
          ",",
          " ",
          /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Ago, { at: stored.updated_at }),
          " · ",
          fileSize(stored.size)
        ] })
      ] }),
      children
    ] });
  }
  function Overtaken({ edit, editing, stored }) {
    if (!stored) {
      return /* @__PURE__ */ (0, import_jsx_runtime63.jsx)("div", { className: "wb-draft-notice", children: /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Notice, { tone: "warn", children: "This draft was deleted while you were editing. Save brings it back with your text." }) });
    }
    const choices = editing.overlapping && /* @__PURE__ */ (0, import_jsx_runtime63.jsxs)(import_jsx_runtime63.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Button, { look: "primary", title: "Save your text as another draft", onClick: editing.keepBoth, children: "Keep both" }),
      /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Button, { subject: stored.version, title: "Theirs stays under Versions", onClick: editing.replace, children: "Replace it with mine" })
    ] });
    return /* @__PURE__ */ (0, import_jsx_runtime63.jsxs)("div", { className: "wb-stack wb-tight wb-draft-notice", children: [
      /* @__PURE__ */ (0, import_jsx_runtime63.jsxs)(Notice, { tone: "warn", action: choices, children: [
        stored.author === "agent" ? "The agent" : "You",
        " saved version ",
        stored.version,
        " while you were editing.",
        " ",
        editing.overlapping ? "You both changed the same lines, so nothing was written." : "Save keeps both edits, unless they touch the same lines."
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Meanwhile, { stored, since: edit.version })
    ] });
  }
  function Meanwhile({ stored: { chat, name: name2, version }, since }) {
    return /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Scroll, { label: "What changed meanwhile", className: "wb-draft-meanwhile", children: /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Loaded, { reading: useRead("/scratch/diff", { chat, name: name2, version: since, to: version }), children: ({ diff: diff2 }) => /* @__PURE__ */ (0, import_jsx_runtime63.jsx)(Patch, { text: diff2 }) }) });
  }

  // desktop/src/scratchpad/scratchpad-tab.tsx
  var import_jsx_runtime64 = __toESM(require_dashboard_react(), 1);
  function ScratchpadTab() {
    const chats = useRead("/scratch/chats");
    return /* @__PURE__ */ (0, import_jsx_runtime64.jsx)(Loaded, { reading: chats, children: ({ items }) => /* @__PURE__ */ (0, import_jsx_runtime64.jsx)(Drafts, { chats: items }) });
  }
  function Drafts({ chats }) {
    const [{ ref, view = "source", version, search }] = usePlace();
    const amend = useAmend();
    const [edits] = useEdits();
    const drafts2 = chats.flatMap((chat) => chat.drafts);
    const first = drafts2.find(({ chat }) => !ref || chat === ref);
    const key = ref?.includes("/") ? ref : first && keyOf2(first);
    useSettledPlace({ ref: key ?? ref });
    const orphans = Object.keys(edits).filter(
      (each) => edits[each] && each !== key && !drafts2.some((draft) => keyOf2(draft) === each)
    );
    const shown = key ? draftAt(key) : void 0;
    return /* @__PURE__ */ (0, import_jsx_runtime64.jsxs)(import_jsx_runtime64.Fragment, { children: [
      orphans.map((each) => /* @__PURE__ */ (0, import_jsx_runtime64.jsxs)(
        Notice,
        {
          tone: "warn",
          action: /* @__PURE__ */ (0, import_jsx_runtime64.jsx)(Button, { onClick: () => amend({ ref: each, version: null }), children: "Open it" }),
          children: [
            /* @__PURE__ */ (0, import_jsx_runtime64.jsx)("code", { children: draftAt(each).name }),
            " was deleted, and your edit of it is not saved."
          ]
        },
        each
      )),
      chats.length || key && edits[key] ? /* @__PURE__ */ (0, import_jsx_runtime64.jsxs)(Split, { className: "wb-scratchpad", children: [
        /* @__PURE__ */ (0, import_jsx_runtime64.jsx)("div", { children: /* @__PURE__ */ (0, import_jsx_runtime64.jsx)(
          ChatList,
          {
            chats,
            search: search ?? "",
            setSearch: (text) => amend({ search: text }, { replace: true }),
            shown,
            onOpen: (draft) => amend({ ref: keyOf2(draft), view: void 0, version: null })
          }
        ) }),
        /* @__PURE__ */ (0, import_jsx_runtime64.jsx)("div", { children: shown ? /* @__PURE__ */ (0, import_jsx_runtime64.jsx)(
          DraftView,
          {
            draft: shown,
            view,
            setView: (next) => amend({ view: next, version: null }),
            version: Number(version),
            setVersion: (chosen) => amend({ version: String(chosen) }, { replace: true })
          },
          key
        ) : /* @__PURE__ */ (0, import_jsx_runtime64.jsx)(Empty, { icon: "trash", title: "These drafts are deleted", children: "For 7 days, the arrow beside one brings it back." }) })
      ] }) : /* @__PURE__ */ (0, import_jsx_runtime64.jsx)(NoDrafts, {})
    ] });
  }

  // desktop/src/search/search-view.tsx
  var import_react41 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime65 = __toESM(require_dashboard_react(), 1);
  var PAGE2 = 50;
  var TYPES = {
    entry: "Entries",
    fact: "Archive",
    change: "History",
    skill: "Skills",
    soul: "SOUL.md",
    job: "Jobs",
    script: "Scripts",
    setting: "Settings",
    proposal: "Proposals",
    note: "Notes",
    draft: "Drafts"
  };
  var NAMED = ["skill", "job", "script", "setting", "draft"];
  var OPEN_IN_PLACE = ["soul", "job", "script", "setting"];
  var ARROWS = { ArrowDown: 1, ArrowUp: -1 };
  function SearchView({ close }) {
    const [typed, setTyped] = useFilter("search", "");
    const [type, setType] = useFilter("type", "");
    const [limit, setLimit] = (0, import_react41.useState)(PAGE2);
    const text = useSettled(typed.trim());
    const hits = useRead(
      "/search",
      { text, type: type || null, limit },
      { enabled: text !== "", keepPrevious: true }
    );
    const view = (0, import_react41.useRef)(null);
    const field = (0, import_react41.useRef)(null);
    (0, import_react41.useEffect)(() => {
      field.current?.focus();
      field.current?.select();
    }, []);
    const [entered, setEntered] = (0, import_react41.useState)();
    const isAnswered = text === typed.trim() && !hits.outdated && hits.data !== void 0;
    (0, import_react41.useEffect)(() => {
      if (entered !== typed || !isAnswered) return;
      setEntered(void 0);
      view.current?.querySelector(".wb-item")?.click();
    });
    function onKeyDown(event) {
      const step = ARROWS[event.key];
      if (cancels(event)) return close();
      if (!step || event.target.matches("select")) return;
      event.preventDefault();
      const stops = [...event.currentTarget.querySelectorAll("input, .wb-item")];
      stops[stops.indexOf(event.target) + step]?.focus();
    }
    const counts = text && hits.data?.counts || {};
    const types = Object.keys(TYPES).filter((id) => counts[id] || id === type);
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it.
      /* @__PURE__ */ (0, import_jsx_runtime65.jsxs)("div", { ref: view, className: "wb-stack wb-column", onKeyDown, children: [
        /* @__PURE__ */ (0, import_jsx_runtime65.jsxs)("div", { className: "wb-row wb-wrap wb-filters", children: [
          /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(
            Search,
            {
              ref: field,
              label: "Search everything",
              maxLength: 1e3,
              value: typed,
              onChange: setTyped,
              onKeyDown: ({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && setEntered(typed)
            }
          ),
          /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(
            Select,
            {
              label: "Where",
              options: [
                { id: "", label: "Everywhere", count: text ? sum(Object.values(counts)) : void 0 },
                ...types.map((id) => ({ id, label: TYPES[id], count: counts[id] ?? 0 }))
              ],
              value: type,
              onChange: setType
            }
          ),
          /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(Button, { look: "quiet", onClick: close, children: "Close" })
        ] }),
        text ? /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(Loaded, { reading: hits, children: (found) => /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(Results, { hits: found, showMore: () => setLimit(limit + PAGE2) }) }) : /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(Empty, { icon: "search", title: "Type words, or parts of words", children: "It looks in memory, the archive, history, skills, SOUL.md, jobs, proposals, notes and drafts." })
      ] })
    );
  }
  function Results({ hits, showMore }) {
    const { items, total, search, approximate, unsearched } = hits;
    return /* @__PURE__ */ (0, import_jsx_runtime65.jsxs)(import_jsx_runtime65.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime65.jsx)("p", { className: "wb-dim wb-small", role: "status", children: approximate ? "Nothing has all of those words. These come closest." : count(total, "hit") }),
      total > 0 && /* @__PURE__ */ (0, import_jsx_runtime65.jsx)("ul", { className: "wb-card wb-list", "aria-label": "Hits", children: items.map((hit) => /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(HitRow, { hit, words: search.split(/\s+/) }, `${hit.type} ${hit.within} ${hit.name}`)) }),
      total > items.length && /* @__PURE__ */ (0, import_jsx_runtime65.jsx)("div", { children: /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(Button, { onClick: showMore, children: "Show more" }) }),
      unsearched.map((advice) => /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(Notice, { action: /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(Remedies, { of: { advice } }), children: /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(AdviceText, { advice }) }, advice.text))
    ] });
  }
  function HitRow({
    hit: { type, name: name2, within, label: label2, text, at, steps },
    words
  }) {
    const [, go] = usePlace();
    const findingsOn = useFindings();
    const [isOpen, setOpen] = (0, import_react41.useState)(false);
    const inPlace = OPEN_IN_PLACE.includes(type);
    const link = steps[0] && linkOf(steps[0]);
    return /* @__PURE__ */ (0, import_jsx_runtime65.jsxs)("li", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime65.jsxs)(
        "button",
        {
          type: "button",
          className: "wb-item",
          "aria-expanded": inPlace ? isOpen : void 0,
          onClick: () => inPlace ? setOpen(!isOpen) : link && go(link.place),
          children: [
            /* @__PURE__ */ (0, import_jsx_runtime65.jsxs)("span", { className: "wb-row wb-wrap wb-small", children: [
              NAMED.includes(type) && /* @__PURE__ */ (0, import_jsx_runtime65.jsx)("strong", { className: "wb-clip", children: name2 }),
              /* @__PURE__ */ (0, import_jsx_runtime65.jsxs)("span", { className: "wb-dim wb-text", children: [
                /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(Prose, { children: capitalized(label2) }),
                at && /* @__PURE__ */ (0, import_jsx_runtime65.jsxs)(import_jsx_runtime65.Fragment, { children: [
                  " ",
                  "· ",
                  /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(Ago, { at })
                ] })
              ] }),
              /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(FindingBadges, { findings: findingsOn(type, name2) })
            ] }),
            /* @__PURE__ */ (0, import_jsx_runtime65.jsx)("span", { className: "wb-text", children: /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(Marked, { text, parts: words, anyCase: true }) })
          ]
        }
      ),
      isOpen && within && /* @__PURE__ */ (0, import_jsx_runtime65.jsxs)("div", { className: "wb-stack wb-line", children: [
        /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(FindingNotices, { findings: findingsOn(type, name2) }),
        /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(WholeText, { place: within }),
        link && /* @__PURE__ */ (0, import_jsx_runtime65.jsx)("div", { children: /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(Button, { onClick: () => go(link.place), children: "Its changes" }) })
      ] })
    ] });
  }
  function WholeText({ place }) {
    return /* @__PURE__ */ (0, import_jsx_runtime65.jsx)(Loaded, { reading: useRead("/kept", { place }), children: ({ text }) => /* @__PURE__ */ (0, import_jsx_runtime65.jsx)("pre", { className: "wb-code", children: text }) });
  }

  // desktop/src/settings/settings-tab.tsx
  var import_react42 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime66 = __toESM(require_dashboard_react(), 1);
  var FEATURES = ["memory_review", "scratchpad", "freshness", "background_watch"];
  var ADVANCED = ["home_override", "legacy_commands"];
  var GROUPS = ["Features", "Limits and behaviour", "Advanced"];
  var groupOf = ({ key }) => GROUPS[FEATURES.includes(key) ? 0 : ADVANCED.includes(key) ? 2 : 1];
  var isChanged = (setting) => setting.value !== setting.default || setting.problem !== null;
  var useTypedValues = () => useTyped("settings", {});
  function rangeFault({ type, maximum }, typed) {
    const fits = !typed?.trim() || /^\s*\d+\s*$/.test(typed) && +typed >= 1 && +typed <= (maximum ?? Infinity);
    return type === "int" && !fits ? `This takes a whole number from 1 to ${number(maximum ?? 0)}.` : void 0;
  }
  function useAnnounceSettings() {
    const { notify } = useShell();
    const putBack = useChange("/settings");
    return (text, before, { changed: changed2 }) => {
      async function run() {
        for (const { key, value, default: usual } of before.filter(({ key: key2 }) => changed2.includes(key2))) {
          if (!await putBack.run(value === usual ? { key, reset: true } : { key, value })) return;
        }
        notify({ kind: "success", text: "Undone." });
      }
      if (changed2.length) notify({ kind: "success", text, action: { label: "Undo", run } });
    };
  }
  function SettingsTab() {
    const announce = useAnnounceSettings();
    const settings = useRead("/settings");
    const resetAll = useChange("/settings");
    const [typed, setTyped] = useTypedValues();
    const [resets, setResets] = (0, import_react42.useState)(0);
    function afterReset(done) {
      announce("Every setting is at its default.", settings.data?.items ?? [], done);
      setTyped({});
      setResets(resets + 1);
    }
    return /* @__PURE__ */ (0, import_jsx_runtime66.jsx)(Loaded, { reading: settings, children: ({ items }) => /* @__PURE__ */ (0, import_jsx_runtime66.jsxs)("div", { className: "wb-stack wb-column", children: [
      /* @__PURE__ */ (0, import_jsx_runtime66.jsxs)("div", { className: "wb-row", children: [
        /* @__PURE__ */ (0, import_jsx_runtime66.jsxs)("p", { className: "wb-dim wb-grow", children: [
          "Changes apply at once, and are saved in this profile's ",
          /* @__PURE__ */ (0, import_jsx_runtime66.jsx)("code", { children: "config.yaml" }),
          ". A feature that is off keeps its data. A chat that is already open keeps the tools that it started with."
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime66.jsx)(
          ConfirmButton,
          {
            confirm: "Reset every setting?",
            disabled: !items.some((setting) => isChanged(setting) || typed[setting.key] !== void 0),
            onConfirm: () => resetAll.run({ reset: true }, afterReset),
            children: "Reset all"
          }
        )
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime66.jsxs)("section", { className: "wb-stack wb-tight", children: [
        /* @__PURE__ */ (0, import_jsx_runtime66.jsx)("h2", { className: "wb-heading", children: "Write approval" }),
        /* @__PURE__ */ (0, import_jsx_runtime66.jsxs)("div", { className: "wb-card wb-line wb-stack", children: [
          /* @__PURE__ */ (0, import_jsx_runtime66.jsx)("p", { className: "wb-dim wb-small", children: "The agent's changes then wait under Memory until you decide. These two are Hermes' own settings, which Reset all leaves alone." }),
          /* @__PURE__ */ (0, import_jsx_runtime66.jsx)(ApprovalSwitches, {})
        ] })
      ] }),
      GROUPS.map((group) => /* @__PURE__ */ (0, import_jsx_runtime66.jsxs)("section", { className: "wb-stack wb-tight", children: [
        /* @__PURE__ */ (0, import_jsx_runtime66.jsx)("h2", { className: "wb-heading", children: group }),
        /* @__PURE__ */ (0, import_jsx_runtime66.jsx)("div", { className: "wb-card wb-list", children: items.filter((setting) => groupOf(setting) === group).map((setting) => /* @__PURE__ */ (0, import_jsx_runtime66.jsx)(SettingRow, { setting }, setting.key)) }, resets)
      ] }, group))
    ] }) });
  }
  function SettingRow({ setting }) {
    const id = (0, import_react42.useId)();
    const announce = useAnnounceSettings();
    const [all, setAll] = useTypedValues();
    const typed = all[setting.key];
    const change3 = useChange("/settings", { inline: true, typed });
    const fault = rangeFault(setting, typed);
    const setTyped = (text) => setAll((now) => ({ ...now, [setting.key]: text }));
    function save(value) {
      const wanted = value === null || value === "" ? { reset: true } : { value };
      void change3.run({ key: setting.key, ...wanted }, (done) => {
        setAll((now) => now[setting.key] === typed ? { ...now, [setting.key]: void 0 } : now);
        announce(`Saved: ${setting.label}.`, [setting], done);
      });
    }
    const saveTyped = () => typed !== void 0 && !fault && save(typed.trim());
    function control() {
      if (setting.type === "bool") return /* @__PURE__ */ (0, import_jsx_runtime66.jsx)(Switch, { id, checked: setting.value === true, onChange: save });
      if (setting.choices.length) {
        const options = setting.choices.map((choice) => ({ id: choice, label: label(choice) }));
        return /* @__PURE__ */ (0, import_jsx_runtime66.jsx)(
          Select,
          {
            id,
            label: setting.label,
            options,
            value: String(setting.value),
            onChange: save
          }
        );
      }
      return /* @__PURE__ */ (0, import_jsx_runtime66.jsx)("div", { className: `wb-setting-${setting.type}`, children: /* @__PURE__ */ (0, import_jsx_runtime66.jsx)(
        Input,
        {
          id,
          inputMode: setting.type === "int" ? "numeric" : "text",
          placeholder: String(setting.default ?? "None"),
          value: typed ?? String(setting.value ?? ""),
          onChange: (event) => setTyped(event.target.value),
          "aria-invalid": fault !== void 0,
          onBlur: saveTyped,
          onKeyDown: (event) => {
            if (event.key === "Enter") saveTyped();
            if (cancels(event)) setTyped();
          }
        }
      ) });
    }
    return /* @__PURE__ */ (0, import_jsx_runtime66.jsxs)("div", { className: "wb-line wb-stack wb-tight wb-markable", ...useMarked(setting.key), children: [
      /* @__PURE__ */ (0, import_jsx_runtime66.jsxs)("div", { className: "wb-row wb-wrap", children: [
        /* @__PURE__ */ (0, import_jsx_runtime66.jsxs)("div", { className: "wb-line-words wb-setting", children: [
          /* @__PURE__ */ (0, import_jsx_runtime66.jsx)("label", { htmlFor: id, children: setting.label }),
          /* @__PURE__ */ (0, import_jsx_runtime66.jsx)("p", { className: "wb-dim wb-small", children: /* @__PURE__ */ (0, import_jsx_runtime66.jsx)(Prose, { children: setting.description }) })
        ] }),
        isChanged(setting) && /* @__PURE__ */ (0, import_jsx_runtime66.jsx)(Button, { look: "quiet", "aria-label": `Reset ${setting.label}`, onClick: () => save(null), children: "Reset" }),
        control()
      ] }),
      setting.problem && /* @__PURE__ */ (0, import_jsx_runtime66.jsxs)(Notice, { tone: "warn", children: [
        /* @__PURE__ */ (0, import_jsx_runtime66.jsx)(Prose, { children: setting.problem }),
        " The default applies."
      ] }),
      fault && /* @__PURE__ */ (0, import_jsx_runtime66.jsx)(Notice, { tone: "bad", children: fault }),
      /* @__PURE__ */ (0, import_jsx_runtime66.jsx)(ErrorNotice, { error: change3.error })
    ] });
  }

  // desktop/src/skills/names.ts
  var ORIGINS2 = {
    agent: "The agent's",
    user: "Yours",
    hub: "From the hub",
    bundled: "Bundled"
  };
  var exactly = (path) => `${path}/`;

  // desktop/src/skills/changes.ts
  function useSkillChanges(path, onMoved) {
    const name2 = exactly(path);
    const { notify } = useShell();
    const tell = useOutcome();
    const archive2 = useChange("/skills/archive", { inline: true });
    const restore = useChange("/skills/restore", { inline: true });
    const pin = useChange("/skills/pin", { inline: true });
    const unpin = useChange("/skills/unpin", { inline: true });
    const all = [archive2, restore, pin, unpin];
    const moved = (outcome) => {
      tell(outcome, outcome.message);
      onMoved?.(outcome.skills.join());
    };
    const said = (text, opposite) => () => notify({ kind: "success", text, action: { label: "Undo", run: () => opposite.run({ name: name2 }) } });
    function afresh(run) {
      for (const change3 of all) change3.clearError();
      run();
    }
    return {
      busy: all.some(({ busy }) => busy),
      error: all.find(({ error }) => error)?.error,
      archive: () => afresh(() => archive2.run({ names: [name2] }, moved)),
      restore: (change3) => afresh(() => restore.run({ name: name2, change: change3?.toString() }, moved)),
      pin: () => afresh(() => pin.run({ name: name2 }, said("Pinned. The curator and the agent now leave it alone.", unpin))),
      unpin: () => afresh(() => unpin.run({ name: name2 }, said("Unpinned.", pin)))
    };
  }

  // desktop/src/skills/versions.tsx
  var import_jsx_runtime67 = __toESM(require_dashboard_react(), 1);
  var MOST = 500;
  var WHOLE = "text";
  function Versions2({ skill: skill2, changes }) {
    return /* @__PURE__ */ (0, import_jsx_runtime67.jsx)(Loaded, { reading: useRead("/skills/history", { name: exactly(skill2.path), limit: MOST }), children: (history3) => {
      const [newest, ...older] = versionsIn(history3);
      return newest ? /* @__PURE__ */ (0, import_jsx_runtime67.jsx)(VersionList2, { skill: skill2, changes, versions: [newest, ...older] }) : /* @__PURE__ */ (0, import_jsx_runtime67.jsx)(Empty, { icon: "clock", title: "It has only this version", children: "It hasn't changed since Workbench first saw it." });
    } });
  }
  function versionsIn({ items, first }) {
    const versions = items.map((item) => ({
      change: item.change,
      name: `Change ${item.change}`,
      summary: item.summary,
      by: author(item),
      at: item.at,
      sources: item.sources,
      restorable: item.restore !== null
    }));
    if (first === null) return versions;
    return [
      ...versions,
      { change: first, name: "First version", summary: "as Workbench first saw it", restorable: true }
    ];
  }
  function VersionList2({ skill: skill2, changes, versions }) {
    const [newest] = versions;
    const [{ version: chosen, against }] = usePlace();
    const amend = useAmend();
    const version = versions.find(({ change: change3 }) => String(change3) === chosen) ?? newest;
    const previous = versions[versions.indexOf(version) + 1];
    const other = against === WHOLE ? void 0 : versions.find((one) => one !== version && String(one.change) === against) ?? previous;
    const options = versions.filter((one) => one !== version).map((one) => ({
      id: String(one.change),
      label: `Against ${one === newest ? "the current one" : one === previous ? "the one before" : one.name.toLowerCase()}`
    }));
    return /* @__PURE__ */ (0, import_jsx_runtime67.jsxs)(import_jsx_runtime67.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime67.jsx)("ol", { className: "wb-list wb-skill-versions", "aria-label": "Versions", children: versions.map(({ change: change3, name: name2, summary, by, at }) => /* @__PURE__ */ (0, import_jsx_runtime67.jsx)("li", { children: /* @__PURE__ */ (0, import_jsx_runtime67.jsxs)(
        "button",
        {
          type: "button",
          className: "wb-item",
          "aria-current": change3 === version.change,
          onClick: () => amend({ version: String(change3), against: null }, { replace: true }),
          children: [
            /* @__PURE__ */ (0, import_jsx_runtime67.jsxs)("span", { className: "wb-row", children: [
              /* @__PURE__ */ (0, import_jsx_runtime67.jsx)("strong", { className: "wb-grow", children: name2 }),
              change3 === newest.change && /* @__PURE__ */ (0, import_jsx_runtime67.jsx)(Badge, { children: "Current" }),
              at && /* @__PURE__ */ (0, import_jsx_runtime67.jsxs)("span", { className: "wb-dim wb-small", children: [
                by,
                " · ",
                /* @__PURE__ */ (0, import_jsx_runtime67.jsx)(Ago, { at })
              ] })
            ] }),
            /* @__PURE__ */ (0, import_jsx_runtime67.jsx)("span", { className: "wb-row wb-dim wb-small", children: /* @__PURE__ */ (0, import_jsx_runtime67.jsx)("span", { className: "wb-clip", children: summary }) })
          ]
        }
      ) }, change3)) }),
      /* @__PURE__ */ (0, import_jsx_runtime67.jsxs)("div", { className: "wb-bar", children: [
        /* @__PURE__ */ (0, import_jsx_runtime67.jsx)("div", { className: "wb-pane-title", children: /* @__PURE__ */ (0, import_jsx_runtime67.jsx)(
          Select,
          {
            label: "Compare",
            options: [{ id: WHOLE, label: "Its whole text" }, ...options],
            value: other ? String(other.change) : WHOLE,
            onChange: (id) => amend({ against: id }, { replace: true })
          }
        ) }),
        /* @__PURE__ */ (0, import_jsx_runtime67.jsx)(
          Button,
          {
            disabled: changes.busy || !version.restorable,
            onClick: () => changes.restore(version.change),
            children: "Restore this version"
          }
        )
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime67.jsx)(Comparison, { skill: skill2, one: version, other })
    ] });
  }
  function Comparison({ skill: skill2, one, other = one }) {
    const [older, newer] = one.change < other.change ? [one, other] : [other, one];
    const comparison = useRead("/skills/compare", {
      name: exactly(skill2.path),
      old: older.change,
      new: newer.change
    });
    return /* @__PURE__ */ (0, import_jsx_runtime67.jsxs)(Scroll, { label: "Comparison", className: "wb-padded wb-stack", children: [
      /* @__PURE__ */ (0, import_jsx_runtime67.jsx)(Sources, { sources: one.sources ?? [] }),
      /* @__PURE__ */ (0, import_jsx_runtime67.jsx)(Loaded, { reading: comparison, children: ({ diffs, text }) => one !== other ? /* @__PURE__ */ (0, import_jsx_runtime67.jsxs)(import_jsx_runtime67.Fragment, { children: [
        /* @__PURE__ */ (0, import_jsx_runtime67.jsxs)("p", { className: "wb-dim wb-small", children: [
          "From ",
          older.name.toLowerCase(),
          " to ",
          newer.name.toLowerCase(),
          diffs.length ? ":" : ", no file changed."
        ] }),
        diffs.map((file) => /* @__PURE__ */ (0, import_jsx_runtime67.jsx)(FileDiff, { file }, file.place))
      ] }) : text === null ? /* @__PURE__ */ (0, import_jsx_runtime67.jsx)("p", { className: "wb-dim", children: "There is no text of this version." }) : /* @__PURE__ */ (0, import_jsx_runtime67.jsx)("pre", { className: "wb-code", children: text }) })
    ] });
  }

  // desktop/src/skills/skill-pane.tsx
  var import_jsx_runtime68 = __toESM(require_dashboard_react(), 1);
  var PARTS = [
    { id: "text", label: "Text" },
    { id: "versions", label: "Versions" }
  ];
  function SkillPane({ name: name2 }) {
    return /* @__PURE__ */ (0, import_jsx_runtime68.jsx)(Loaded, { reading: useRead("/skills/show", { name: name2 }), children: (skill2) => /* @__PURE__ */ (0, import_jsx_runtime68.jsx)(Shown3, { skill: skill2 }) });
  }
  function Shown3({ skill: skill2 }) {
    const amend = useAmend();
    const { address } = useShell();
    const [place] = usePlace();
    const part = place.part === "versions" ? "versions" : "text";
    const changes = useSkillChanges(skill2.path, (name3) => {
      const { ref } = address.get();
      if (ref === exactly(skill2.path)) amend({ ref: name3 }, { replace: true });
    });
    const { name: name2, path, state, pinned, fault } = skill2;
    return /* @__PURE__ */ (0, import_jsx_runtime68.jsxs)(import_jsx_runtime68.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime68.jsxs)("div", { className: "wb-bar wb-editor-head", children: [
        /* @__PURE__ */ (0, import_jsx_runtime68.jsxs)("div", { className: "wb-row wb-pane-title", children: [
          /* @__PURE__ */ (0, import_jsx_runtime68.jsx)("h2", { className: "wb-clip", children: name2 }),
          state !== "active" && /* @__PURE__ */ (0, import_jsx_runtime68.jsx)(Badge, { children: label(state) })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime68.jsx)(
          Tabs,
          {
            label: "Skill",
            look: "segments",
            options: PARTS,
            value: part,
            onChange: (id) => amend({ part: id })
          }
        ),
        (state === "active" || pinned) && /* @__PURE__ */ (0, import_jsx_runtime68.jsx)(
          Button,
          {
            subject: pinned,
            disabled: changes.busy,
            title: "A pin keeps the curator and the agent from changing it",
            onClick: pinned ? changes.unpin : changes.pin,
            children: pinned ? "Unpin" : "Pin"
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime68.jsx)(
          Button,
          {
            subject: path + state,
            disabled: changes.busy,
            look: state === "active" ? void 0 : "primary",
            onClick: () => state === "active" ? changes.archive() : changes.restore(),
            children: state === "active" ? "Archive" : "Restore"
          }
        )
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime68.jsx)(ErrorNotice, { error: changes.error, children: hasStep(changes.error?.advice, "skills unpin") && /* @__PURE__ */ (0, import_jsx_runtime68.jsx)(Button, { onClick: changes.unpin, children: "Unpin it" }) }),
      fault && /* @__PURE__ */ (0, import_jsx_runtime68.jsxs)(Notice, { tone: "warn", children: [
        "Its ",
        fault,
        "."
      ] }),
      part === "versions" ? /* @__PURE__ */ (0, import_jsx_runtime68.jsx)(Versions2, { skill: skill2, changes }) : /* @__PURE__ */ (0, import_jsx_runtime68.jsx)(Text2, { skill: skill2 })
    ] });
  }
  function Text2({ skill: skill2 }) {
    const { uses, last_used_at, prompt_tokens, change: change3, changed_at, changed_by, changed_via, files } = skill2;
    const findingsOn = useFindings();
    return /* @__PURE__ */ (0, import_jsx_runtime68.jsxs)(Scroll, { label: "Selected skill", className: "wb-padded wb-stack", children: [
      skill2.state === "active" && /* @__PURE__ */ (0, import_jsx_runtime68.jsx)(FindingNotices, { findings: findingsOn("skill", skill2.name) }),
      /* @__PURE__ */ (0, import_jsx_runtime68.jsx)("div", { className: "wb-small", children: /* @__PURE__ */ (0, import_jsx_runtime68.jsx)(
        Facts,
        {
          rows: {
            Origin: ORIGINS2[skill2.origin],
            Folder: skill2.path,
            Cost: prompt_tokens ? `${count(prompt_tokens, "token")} on every request` : "Not in the prompt",
            Used: uses ? /* @__PURE__ */ (0, import_jsx_runtime68.jsxs)(import_jsx_runtime68.Fragment, { children: [
              count(uses, "time"),
              last_used_at && /* @__PURE__ */ (0, import_jsx_runtime68.jsxs)(import_jsx_runtime68.Fragment, { children: [
                ", last ",
                /* @__PURE__ */ (0, import_jsx_runtime68.jsx)(Ago, { at: last_used_at })
              ] })
            ] }) : skill2.state !== "deleted" && "Never",
            Changed: change3 && changed_at && changed_by && /* @__PURE__ */ (0, import_jsx_runtime68.jsxs)(import_jsx_runtime68.Fragment, { children: [
              /* @__PURE__ */ (0, import_jsx_runtime68.jsx)(Ago, { at: changed_at }),
              " · ",
              author({ actor: changed_by, via: changed_via }),
              " ·",
              " ",
              /* @__PURE__ */ (0, import_jsx_runtime68.jsx)(ChangeLink, { id: change3 })
            ] })
          }
        }
      ) }),
      skill2.content && /* @__PURE__ */ (0, import_jsx_runtime68.jsx)("pre", { className: "wb-code", children: skill2.content }),
      files.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime68.jsxs)("section", { className: "wb-stack wb-tight", children: [
        /* @__PURE__ */ (0, import_jsx_runtime68.jsx)("h3", { className: "wb-heading", children: "Its other files" }),
        /* @__PURE__ */ (0, import_jsx_runtime68.jsx)("ul", { className: "wb-small", children: files.map(({ path, bytes }) => /* @__PURE__ */ (0, import_jsx_runtime68.jsxs)("li", { className: "wb-row", children: [
          /* @__PURE__ */ (0, import_jsx_runtime68.jsx)("span", { className: "wb-mono wb-clip wb-grow", children: path }),
          /* @__PURE__ */ (0, import_jsx_runtime68.jsx)("span", { className: "wb-dim", children: fileSize(bytes) })
        ] }, path)) })
      ] })
    ] });
  }

  // desktop/src/skills/tidy-view.tsx
  var import_jsx_runtime69 = __toESM(require_dashboard_react(), 1);
  var MOST2 = 1e3;
  var HEADINGS = {
    duplicate: "Near copies",
    same_name: "Skills of one name",
    broken_link: "Links to files that are gone",
    unused: "Never used"
  };
  function TidyView() {
    return /* @__PURE__ */ (0, import_jsx_runtime69.jsx)(Loaded, { reading: useRead("/skills/tidy", { limit: MOST2 }), children: (all) => /* @__PURE__ */ (0, import_jsx_runtime69.jsx)(FindingList, { all }) });
  }
  function FindingList({ all: { items, total, checked, prompt_tokens } }) {
    const steady = useSteady(items.map(({ paths }) => paths).join());
    if (!total) {
      return /* @__PURE__ */ (0, import_jsx_runtime69.jsx)(Empty, { icon: "check", title: `Nothing to tidy in ${count(checked, "skill")}`, children: "Near copies, skills that are never used and links to missing files would show here." });
    }
    return /* @__PURE__ */ (0, import_jsx_runtime69.jsxs)("div", { className: "wb-stack wb-tidy", children: [
      /* @__PURE__ */ (0, import_jsx_runtime69.jsxs)("p", { className: "wb-dim", children: [
        count(total, "finding"),
        " in ",
        count(checked, "skill"),
        ".",
        prompt_tokens > 0 && ` Acting on all saves about ${count(prompt_tokens, "token")} a request.`,
        " An archived skill can be restored."
      ] }),
      [...new Set(items.map(({ kind }) => kind))].map((kind) => /* @__PURE__ */ (0, import_jsx_runtime69.jsxs)("section", { className: "wb-stack wb-tight", children: [
        /* @__PURE__ */ (0, import_jsx_runtime69.jsx)("h2", { className: "wb-heading", children: HEADINGS[kind] }),
        /* @__PURE__ */ (0, import_jsx_runtime69.jsx)("ul", { className: "wb-card wb-list", children: items.filter((finding) => finding.kind === kind).map((finding) => /* @__PURE__ */ (0, import_jsx_runtime69.jsx)(FindingRow, { finding, paused: !steady }, finding.paths.join())) })
      ] }, kind))
    ] });
  }
  function FindingRow({ finding, paused }) {
    const { reason, paths, archive: archive2, prompt_tokens } = finding;
    const [, go] = usePlace();
    const path = paths.at(-1) ?? "";
    const changes = useSkillChanges(path);
    return /* @__PURE__ */ (0, import_jsx_runtime69.jsxs)("li", { className: "wb-stack wb-line", children: [
      /* @__PURE__ */ (0, import_jsx_runtime69.jsxs)("div", { className: "wb-row wb-wrap", children: [
        /* @__PURE__ */ (0, import_jsx_runtime69.jsxs)("p", { className: "wb-line-words", children: [
          /* @__PURE__ */ (0, import_jsx_runtime69.jsx)(Prose, { children: reason }),
          prompt_tokens > 0 && /* @__PURE__ */ (0, import_jsx_runtime69.jsxs)("span", { className: "wb-dim", children: [
            " Saves ",
            count(prompt_tokens, "token"),
            "."
          ] })
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime69.jsxs)("div", { className: "wb-row", children: [
          archive2 && /* @__PURE__ */ (0, import_jsx_runtime69.jsx)(
            Button,
            {
              "aria-label": `Archive ${archive2}`,
              paused,
              disabled: changes.busy,
              onClick: changes.archive,
              children: "Archive"
            }
          ),
          /* @__PURE__ */ (0, import_jsx_runtime69.jsx)(Button, { onClick: () => go({ tab: "skills", ref: exactly(path) }), children: "Open" })
        ] })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime69.jsx)(ErrorNotice, { error: changes.error })
    ] });
  }

  // desktop/src/skills/skills-tab.tsx
  var import_jsx_runtime70 = __toESM(require_dashboard_react(), 1);
  var ALL2 = 1e4;
  var VIEWS5 = [
    { id: "library", label: "Library" },
    { id: "tidy", label: "Tidy" }
  ];
  var SHOWN = {
    all: { label: "All skills", test: () => true },
    own: {
      label: "Yours and the agent's",
      test: ({ origin }) => origin === "user" || origin === "agent"
    },
    pinned: { label: "Pinned", test: ({ pinned }) => pinned },
    gone: { label: "Archived and deleted", test: ({ state }) => state !== "active" }
  };
  var ORDERS = {
    own: { label: "Own first", rank: () => 0 },
    cost: { label: "Costliest first", rank: (skill2) => skill2.prompt_tokens },
    uses: { label: "Most used first", rank: (skill2) => skill2.uses },
    changed: { label: "Last changed first", rank: (skill2) => skill2.change ?? 0 }
  };
  var optionsOf = (table) => Object.keys(table).map((id) => ({ id, label: table[id].label }));
  function SkillsTab() {
    const { address } = useShell();
    const view = usePlace()[0].view === "tidy" ? "tidy" : "library";
    const list = useRead("/skills/list", { archived: true, limit: ALL2 });
    return /* @__PURE__ */ (0, import_jsx_runtime70.jsxs)(import_jsx_runtime70.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime70.jsxs)("div", { className: "wb-row wb-wrap wb-skills-head", children: [
        /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(
          Tabs,
          {
            label: "Skills",
            look: "segments",
            options: VIEWS5,
            value: view,
            onChange: (id) => address.resume("skills", id)
          }
        ),
        list.data && /* @__PURE__ */ (0, import_jsx_runtime70.jsxs)("div", { className: "wb-stats", children: [
          /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(Stat, { label: "active", children: number(list.data.active) }),
          /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(Stat, { label: "tokens on every request", children: number(list.data.prompt_tokens) })
        ] })
      ] }),
      view === "tidy" ? /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(TidyView, {}) : /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(Loaded, { reading: list, children: (all) => /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(Library, { list: all }) })
    ] });
  }
  function withoutOlderCopies(skills) {
    const last = new Map(
      skills.filter(({ state }) => state === "archived").map((skill2) => [skill2.name, skill2])
    );
    return skills.filter((skill2) => skill2.state !== "archived" || last.get(skill2.name) === skill2);
  }
  function Library({ list }) {
    const [search, setSearch] = useFilter("search", "");
    const [show, setShow] = useFilter("show", "all");
    const [order, setOrder] = useFilter("order", "own");
    const [{ test }, { rank }] = [SHOWN[show] ?? SHOWN.all, ORDERS[order] ?? ORDERS.own];
    const skills = withoutOlderCopies(list.items);
    const shown = skills.filter((skill2) => test(skill2) && matches(`${skill2.name} ${skill2.path} ${skill2.description}`, search)).sort((one, other) => rank(other) - rank(one));
    const refOf = (skill2) => skills.some((other) => other !== skill2 && other.name === skill2.name) ? exactly(skill2.path) : skill2.name;
    const [ref] = useSelection(shown[0] && refOf(shown[0]));
    const amend = useAmend();
    const findingsOn = useFindings();
    const named = skills.filter(({ name: name2, path }) => ref === name2 || ref === exactly(path));
    const current = named.find(({ state }) => state === "active") ?? named[0];
    if (!skills.length && !ref) {
      return /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(Empty, { icon: "file", title: "There are no skills yet", children: "A skill is a procedure that the agent saves to use again. Each appears here with its cost and its versions." });
    }
    return /* @__PURE__ */ (0, import_jsx_runtime70.jsxs)(import_jsx_runtime70.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime70.jsxs)("div", { className: "wb-row wb-wrap wb-filters", children: [
        /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(Search, { label: "Search skills", value: search, onChange: setSearch }),
        /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(Select, { label: "Show", options: optionsOf(SHOWN), value: show, onChange: setShow }),
        /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(Select, { label: "Order", options: optionsOf(ORDERS), value: order, onChange: setOrder })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime70.jsxs)(Split, { children: [
        /* @__PURE__ */ (0, import_jsx_runtime70.jsx)("div", { children: /* @__PURE__ */ (0, import_jsx_runtime70.jsxs)(Scroll, { label: "Skills", className: "wb-rows", children: [
          !shown.length && /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(Empty, { icon: "search", title: "No skill matches" }),
          shown.map((skill2) => /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(
            SkillRow,
            {
              skill: skill2,
              findings: skill2.state === "active" ? findingsOn("skill", skill2.name) : [],
              current: skill2 === current,
              onSelect: () => amend({ ref: refOf(skill2), version: null, against: null })
            },
            skill2.path
          ))
        ] }) }),
        /* @__PURE__ */ (0, import_jsx_runtime70.jsx)("div", { children: ref && /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(SkillPane, { name: ref }, ref) })
      ] })
    ] });
  }
  function SkillRow({ skill: skill2, findings, current, onSelect }) {
    const { name: name2, description, state, origin, uses, pinned, fault, prompt_tokens } = skill2;
    const used = uses ? count(uses, "use") : state !== "deleted" && "never used";
    return /* @__PURE__ */ (0, import_jsx_runtime70.jsxs)("button", { type: "button", className: "wb-item wb-skill", "aria-current": current, onClick: onSelect, children: [
      /* @__PURE__ */ (0, import_jsx_runtime70.jsxs)("span", { className: "wb-row", children: [
        /* @__PURE__ */ (0, import_jsx_runtime70.jsxs)("span", { className: "wb-row wb-grow", children: [
          /* @__PURE__ */ (0, import_jsx_runtime70.jsx)("strong", { className: "wb-clip", children: name2 }),
          pinned && /* @__PURE__ */ (0, import_jsx_runtime70.jsx)("span", { role: "img", "aria-label": "Pinned", children: /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(Icon, { name: "pin" }) })
        ] }),
        fault && /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(Badge, { tone: "bad", children: "Broken" }),
        /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(FindingBadges, { findings }),
        state === "active" ? /* @__PURE__ */ (0, import_jsx_runtime70.jsx)("span", { className: "wb-dim wb-small", children: prompt_tokens ? count(prompt_tokens, "token") : "not in the prompt" }) : /* @__PURE__ */ (0, import_jsx_runtime70.jsx)(Badge, { children: label(state) })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime70.jsx)("span", { className: "wb-row wb-dim wb-small", children: /* @__PURE__ */ (0, import_jsx_runtime70.jsx)("span", { className: "wb-clip", children: [ORIGINS2[origin], used, description].filter(Boolean).join(" · ") }) })
    ] });
  }

  // desktop/src/watch/watch-tab.tsx
  var import_react43 = __toESM(require_dashboard_react(), 1);

  // desktop/src/watch/current-state.tsx
  var import_jsx_runtime71 = __toESM(require_dashboard_react(), 1);
  function CurrentState() {
    const { reading, now } = useStatus();
    return /* @__PURE__ */ (0, import_jsx_runtime71.jsx)(Loaded, { reading, children: (status) => /* @__PURE__ */ (0, import_jsx_runtime71.jsxs)(import_jsx_runtime71.Fragment, { children: [
      alertsOf(status, now).map((alert) => /* @__PURE__ */ (0, import_jsx_runtime71.jsxs)(Notice, { tone: "warn", children: [
        /* @__PURE__ */ (0, import_jsx_runtime71.jsxs)("strong", { children: [
          label(alert.label),
          "."
        ] }),
        " ",
        alert.text
      ] }, alert.kind)),
      /* @__PURE__ */ (0, import_jsx_runtime71.jsxs)("div", { className: "wb-watch-cards", children: [
        /* @__PURE__ */ (0, import_jsx_runtime71.jsx)(ActivityCard, { title: "Review", activity: status.review, now }),
        /* @__PURE__ */ (0, import_jsx_runtime71.jsx)(NudgeCard, { nudges: status.nudges }),
        /* @__PURE__ */ (0, import_jsx_runtime71.jsx)(ActivityCard, { title: "Compaction", activity: status.compaction, now, children: status.micro_compaction && /* @__PURE__ */ (0, import_jsx_runtime71.jsxs)("p", { className: "wb-dim wb-small", children: [
          "Micro-compaction ",
          microResult(status.micro_compaction, now)
        ] }) })
      ] })
    ] }) });
  }
  function ActivityCard({ title, activity, now, children }) {
    const { state, run } = phaseOf(activity, now);
    const { last, open, hidden } = activity;
    const unfinished = run && !run.ended_at;
    const detail = unfinished ? `In ${run.chat_title ?? "an untitled chat"}: ${run.summary}` : last && `Last one ${resultOf(last, now)}`;
    return /* @__PURE__ */ (0, import_jsx_runtime71.jsxs)("section", { className: "wb-card", "aria-label": title, children: [
      /* @__PURE__ */ (0, import_jsx_runtime71.jsx)("h2", { className: "wb-heading", children: title }),
      /* @__PURE__ */ (0, import_jsx_runtime71.jsxs)("p", { className: "wb-row wb-watch-state", "data-tone": toneOf2(state, run), children: [
        /* @__PURE__ */ (0, import_jsx_runtime71.jsx)("span", { className: "wb-dot", "data-running": state === "running" }),
        label(state),
        run && state === "running" && ` · ${elapsed(run, now)}`,
        open.length > 1 && /* @__PURE__ */ (0, import_jsx_runtime71.jsxs)("span", { className: "wb-dim wb-small", children: [
          open.length,
          " at once"
        ] })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime71.jsx)("p", { className: "wb-dim wb-small wb-watch-detail", title: detail ?? void 0, children: detail ?? "None has run yet." }),
      state === "stale" && /* @__PURE__ */ (0, import_jsx_runtime71.jsxs)("p", { className: "wb-small", children: [
        "No end after ",
        number(activity.stale_minutes),
        " min. If the model is stuck, restart that Hermes."
      ] }),
      hidden && /* @__PURE__ */ (0, import_jsx_runtime71.jsx)("p", { className: "wb-small", children: hidden }),
      children
    ] });
  }
  function NudgeCard({ nudges }) {
    return /* @__PURE__ */ (0, import_jsx_runtime71.jsxs)("section", { className: "wb-card", "aria-label": "Next review", children: [
      /* @__PURE__ */ (0, import_jsx_runtime71.jsxs)("div", { className: "wb-row", children: [
        /* @__PURE__ */ (0, import_jsx_runtime71.jsx)("h2", { className: "wb-heading", children: "Next review" }),
        nudges && /* @__PURE__ */ (0, import_jsx_runtime71.jsx)("span", { className: "wb-dim wb-small wb-clip wb-watch-aside", children: nudges.chat_title })
      ] }),
      nudges ? /* @__PURE__ */ (0, import_jsx_runtime71.jsxs)(import_jsx_runtime71.Fragment, { children: [
        /* @__PURE__ */ (0, import_jsx_runtime71.jsx)(Countdown, { name: "Memory", nudge: nudges.memory, unit: "turn" }),
        /* @__PURE__ */ (0, import_jsx_runtime71.jsx)(Countdown, { name: "Skills", nudge: nudges.skills, unit: "tool iteration" })
      ] }) : /* @__PURE__ */ (0, import_jsx_runtime71.jsx)("p", { className: "wb-dim wb-small", children: "The countdowns start with a chat's first turn." })
    ] });
  }
  function Countdown({ name: name2, nudge, unit }) {
    return /* @__PURE__ */ (0, import_jsx_runtime71.jsxs)("div", { className: "wb-stack wb-tight wb-small", children: [
      /* @__PURE__ */ (0, import_jsx_runtime71.jsxs)("p", { className: "wb-row", children: [
        /* @__PURE__ */ (0, import_jsx_runtime71.jsxs)("span", { className: "wb-grow", children: [
          name2,
          ": ",
          countdown(nudge, unit)
        ] }),
        nudge.interval > 0 && /* @__PURE__ */ (0, import_jsx_runtime71.jsxs)("span", { className: "wb-dim", children: [
          nudge.count,
          "/",
          nudge.interval
        ] })
      ] }),
      nudge.interval > 0 && /* @__PURE__ */ (0, import_jsx_runtime71.jsx)(Meter, { label: `${name2} nudge`, value: nudge.count, max: nudge.interval })
    ] });
  }

  // desktop/src/watch/watch-tab.tsx
  var import_jsx_runtime72 = __toESM(require_dashboard_react(), 1);
  var RUNS_AT_A_TIME = 50;
  var KINDS2 = [
    { id: "all", label: "All" },
    { id: "review", label: "Reviews" },
    { id: "compaction", label: "Compactions" }
  ];
  var tokens = (spent) => count(spent.input_tokens + spent.cached_tokens + spent.output_tokens, "token");
  function WatchTab() {
    const [kind, setKind] = useFilter("kind", "all");
    const [limit, setLimit] = (0, import_react43.useState)(RUNS_AT_A_TIME);
    const history3 = useRead(
      "/watch/history",
      { limit, kind: kind === "all" ? null : kind },
      { keepPrevious: true }
    );
    const [ref, select] = useSelection(history3.outdated ? void 0 : history3.data?.items[0]?.id.toString());
    return /* @__PURE__ */ (0, import_jsx_runtime72.jsxs)(import_jsx_runtime72.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime72.jsx)(CurrentState, {}),
      /* @__PURE__ */ (0, import_jsx_runtime72.jsx)(Loaded, { reading: history3, children: (runs) => ref || runs.total || kind !== "all" ? /* @__PURE__ */ (0, import_jsx_runtime72.jsxs)(import_jsx_runtime72.Fragment, { children: [
        /* @__PURE__ */ (0, import_jsx_runtime72.jsx)(Costs, { history: runs }),
        /* @__PURE__ */ (0, import_jsx_runtime72.jsxs)(Split, { className: "wb-runs", children: [
          /* @__PURE__ */ (0, import_jsx_runtime72.jsxs)("div", { children: [
            /* @__PURE__ */ (0, import_jsx_runtime72.jsx)("div", { className: "wb-bar", children: /* @__PURE__ */ (0, import_jsx_runtime72.jsx)(
              Tabs,
              {
                label: "Kind of run",
                look: "segments",
                options: KINDS2,
                value: kind,
                onChange: setKind
              }
            ) }),
            /* @__PURE__ */ (0, import_jsx_runtime72.jsxs)(Scroll, { label: "Runs", children: [
              !runs.total && /* @__PURE__ */ (0, import_jsx_runtime72.jsx)(Empty, { icon: "clock", title: "None of this kind yet" }),
              /* @__PURE__ */ (0, import_jsx_runtime72.jsx)("ol", { className: "wb-list", children: runs.items.map((run) => /* @__PURE__ */ (0, import_jsx_runtime72.jsx)(RunRow, { run, current: String(run.id) === ref, onSelect: select }, run.id)) }),
              runs.items.length < runs.total && /* @__PURE__ */ (0, import_jsx_runtime72.jsx)("div", { className: "wb-padded", children: /* @__PURE__ */ (0, import_jsx_runtime72.jsx)(Button, { onClick: () => setLimit(limit + RUNS_AT_A_TIME), children: "Show older runs" }) })
            ] })
          ] }),
          /* @__PURE__ */ (0, import_jsx_runtime72.jsx)("div", { children: ref && /* @__PURE__ */ (0, import_jsx_runtime72.jsx)(RunReceipt, { id: ref }, ref) })
        ] })
      ] }) : /* @__PURE__ */ (0, import_jsx_runtime72.jsx)(Empty, { icon: "clock", title: "No run is recorded yet", children: "Every few turns Hermes reviews a chat in the background, and may change memory and skills. Each review, curator pass and compaction gets a receipt here: keep chatting." }) })
    ] });
  }
  function RunRow({ run, current, onSelect }) {
    const onlyFailed = run.state === "failed" && !run.changed && !run.staged;
    const facts = [run.ended_at && duration(run.seconds), run.calls !== null && tokens(run), run.chat_title];
    return /* @__PURE__ */ (0, import_jsx_runtime72.jsx)("li", { children: /* @__PURE__ */ (0, import_jsx_runtime72.jsxs)(
      "button",
      {
        type: "button",
        className: "wb-item",
        "aria-current": current,
        onClick: () => onSelect(String(run.id)),
        children: [
          /* @__PURE__ */ (0, import_jsx_runtime72.jsxs)("span", { className: "wb-row", children: [
            /* @__PURE__ */ (0, import_jsx_runtime72.jsx)("strong", { children: titleOf3(run) }),
            /* @__PURE__ */ (0, import_jsx_runtime72.jsx)(RunState, { run }),
            /* @__PURE__ */ (0, import_jsx_runtime72.jsx)("span", { className: "wb-dim wb-small wb-clip wb-watch-aside", children: /* @__PURE__ */ (0, import_jsx_runtime72.jsx)(Ago, { at: run.started_at }) })
          ] }),
          /* @__PURE__ */ (0, import_jsx_runtime72.jsx)("span", { className: "wb-clip wb-run-line", children: onlyFailed ? run.cause ?? run.summary : run.summary }),
          /* @__PURE__ */ (0, import_jsx_runtime72.jsx)("span", { className: "wb-clip wb-run-line wb-dim wb-small", children: facts.filter(Boolean).join(" · ") })
        ]
      }
    ) });
  }
  function Costs({ history: { day, week, throttles } }) {
    const totals = (spent) => `${count(spent.reviews, "review")} (${number(spent.unchanged)} changed nothing, ${number(spent.failures)} failed), ${duration(spent.seconds)}, ${tokens(spent)}`;
    return /* @__PURE__ */ (0, import_jsx_runtime72.jsxs)("details", { className: "wb-costs", children: [
      /* @__PURE__ */ (0, import_jsx_runtime72.jsxs)("summary", { children: [
        /* @__PURE__ */ (0, import_jsx_runtime72.jsx)("span", { className: "wb-dim", children: "Last 7 days:" }),
        " ",
        totals(week)
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime72.jsxs)("div", { className: "wb-stack wb-card wb-padded", children: [
        /* @__PURE__ */ (0, import_jsx_runtime72.jsx)(Facts, { rows: { "Last 24 hours": totals(day), "Model calls in 7 days": number(week.calls) } }),
        /* @__PURE__ */ (0, import_jsx_runtime72.jsxs)("p", { children: [
          "To spend less, change these in Hermes' ",
          /* @__PURE__ */ (0, import_jsx_runtime72.jsx)("code", { children: "config.yaml" }),
          ":"
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime72.jsx)("ul", { className: "wb-stack wb-tight", children: throttles.map(({ key, value, effect }) => /* @__PURE__ */ (0, import_jsx_runtime72.jsxs)("li", { children: [
          /* @__PURE__ */ (0, import_jsx_runtime72.jsx)("code", { children: key }),
          " ",
          /* @__PURE__ */ (0, import_jsx_runtime72.jsxs)("span", { className: "wb-dim", children: [
            "(now ",
            value,
            "): ",
            effect
          ] })
        ] }, key)) })
      ] })
    ] });
  }

  // desktop/src/page/boundary.tsx
  var import_react44 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime73 = __toESM(require_dashboard_react(), 1);
  var Boundary = class extends import_react44.Component {
    state = { failed: false };
    static getDerivedStateFromError() {
      return { failed: true };
    }
    render() {
      if (!this.state.failed) return this.props.children;
      const retry = /* @__PURE__ */ (0, import_jsx_runtime73.jsx)(Button, { onClick: () => this.setState({ failed: false }), children: "Try again" });
      return this.props.fallback ?? /* @__PURE__ */ (0, import_jsx_runtime73.jsxs)(Empty, { icon: "alert", title: "This view has failed", action: retry, children: [
        "Workbench's two halves may differ in version. Run ",
        /* @__PURE__ */ (0, import_jsx_runtime73.jsx)("code", { children: "hermes plugins update workbench" }),
        ", then restart Hermes."
      ] });
    }
  };

  // desktop/src/page/root.tsx
  var import_react45 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime74 = __toESM(require_dashboard_react(), 1);
  var LOOK_MS = 1e3;
  function Root({ shell, tiedTo, children }) {
    const active = useWatched(shell.profile);
    return /* @__PURE__ */ (0, import_jsx_runtime74.jsx)(Mounted, { shell, profile: tiedTo?.profile ?? active, home: "", children: /* @__PURE__ */ (0, import_jsx_runtime74.jsx)(Connected, { tiedTo, children }) });
  }
  function Mounted({ shell, profile, home, children }) {
    const mount = (0, import_react45.useMemo)(() => ({ shell, profile, home }), [shell, profile, home]);
    return /* @__PURE__ */ (0, import_jsx_runtime74.jsx)(ShellContext, { value: mount, children }, `${profile}/${home}`);
  }
  function Connected({ tiedTo, children }) {
    const shell = useShell();
    const active = useWatched(shell.profile);
    const client2 = useQueryClient();
    const [element, onScreen] = useOnScreen();
    const otherProfile = tiedTo !== void 0 && tiedTo.profile !== active;
    const pulse = usePulse(onScreen && !otherProfile ? POLL_MS : void 0);
    const { data, error } = pulse;
    const away = otherProfile || tiedTo && data && tiedTo.home !== data.home_id;
    (0, import_react45.useEffect)(
      () => element.current ? guardClicks(element.current, () => changesEnded(client2)) : void 0,
      [element, client2]
    );
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: it only hands the focus on.
      /* @__PURE__ */ (0, import_jsx_runtime74.jsxs)("div", { ref: element, className: "wb wb-fill", tabIndex: -1, "data-selectable-text": "true", onFocus: handOnFocus, children: [
        away && /* @__PURE__ */ (0, import_jsx_runtime74.jsxs)(Notice, { tone: "warn", children: [
          "This belongs to the profile ",
          /* @__PURE__ */ (0, import_jsx_runtime74.jsx)("code", { children: tiedTo?.profile }),
          !otherProfile && " of another connection",
          ". Switch back to it to go on; unsaved text is kept."
        ] }),
        !away && data && error && /* @__PURE__ */ (0, import_jsx_runtime74.jsxs)(Notice, { tone: "warn", children: [
          "Showing old data, last checked ",
          /* @__PURE__ */ (0, import_jsx_runtime74.jsx)(Ago, { at: pulse.answeredAt }),
          ". ",
          /* @__PURE__ */ (0, import_jsx_runtime74.jsx)(AdviceText, { advice: error.advice })
        ] }),
        !away && /* @__PURE__ */ (0, import_jsx_runtime74.jsx)(Loaded, { reading: { data, error: data ? null : error }, children: ({ home_id }) => /* @__PURE__ */ (0, import_jsx_runtime74.jsx)(Mounted, { shell, profile: active, home: home_id, children: /* @__PURE__ */ (0, import_jsx_runtime74.jsx)(Boundary, { children }) }) })
      ] })
    );
  }
  function handOnFocus({ target, currentTarget }) {
    if (target === currentTarget)
      currentTarget.querySelector("[data-takes-keys]")?.focus({ preventScroll: true });
  }
  function useOnScreen() {
    const element = (0, import_react45.useRef)(null);
    const [onScreen, setOnScreen] = (0, import_react45.useState)(true);
    (0, import_react45.useEffect)(() => {
      const look = () => setOnScreen(isShowing(element.current));
      const timer = setInterval(look, LOOK_MS);
      return () => clearInterval(timer);
    }, []);
    return [element, onScreen];
  }
  var isShowing = (element) => element?.checkVisibility?.({ visibilityProperty: true, opacityProperty: true }) ?? element !== null;

  // desktop/src/page/page.tsx
  var import_jsx_runtime75 = __toESM(require_dashboard_react(), 1);
  var OVERVIEW = { id: "overview", label: "Overview", View: OverviewTab };
  var TABS = [
    OVERVIEW,
    { id: "memory", label: "Memory", View: MemoryTab, toggle: "memory_review" },
    { id: "skills", label: "Skills", View: SkillsTab, toggle: "memory_review" },
    { id: "history", label: "History", View: HistoryTab, toggle: "memory_review" },
    { id: "scratch", label: "Scratchpad", View: ScratchpadTab, toggle: "scratchpad" },
    { id: "fresh", label: "Freshness", View: FreshnessTab, toggle: "freshness" },
    { id: "watch", label: "Watch", View: WatchTab, toggle: "background_watch" },
    { id: "settings", label: "Settings", View: SettingsTab }
  ];
  function Page() {
    const pulse = usePulse().data;
    const { address } = useShell();
    const [place] = usePlace();
    (0, import_react46.useLayoutEffect)(() => address.follow(), [address]);
    const page = (0, import_react46.useRef)(null);
    useSearchKey(page);
    const searching = place.tab === "search";
    const beforeSearch = (0, import_react46.useRef)({ tab: "overview" });
    (0, import_react46.useEffect)(() => {
      if (!searching) beforeSearch.current = place;
    });
    if (!pulse) return null;
    const tabs = TABS.filter(({ toggle }) => !toggle || pulse.features[toggle]);
    const { id, label: label2, View } = tabs.find((tab) => tab.id === place.tab) ?? OVERVIEW;
    return /* @__PURE__ */ (0, import_jsx_runtime75.jsxs)("div", { ref: page, className: "wb-page", children: [
      /* @__PURE__ */ (0, import_jsx_runtime75.jsxs)("div", { className: "wb-page-top", children: [
        /* @__PURE__ */ (0, import_jsx_runtime75.jsx)(
          Tabs,
          {
            label: "Workbench",
            options: tabs.map((tab) => ({ ...tab, count: tab.id === "memory" ? pulse.waiting : 0 })),
            value: searching ? "search" : id,
            onChange: (tab) => address.resume(tab)
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime75.jsxs)("span", { className: "wb-dim wb-small wb-clip wb-wide-only wb-profile", children: [
          "Profile: ",
          pulse.profile
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime75.jsxs)(
          "button",
          {
            type: "button",
            className: "wb-icon-button wb-page-search",
            "aria-label": "Search everything",
            "aria-keyshortcuts": "/",
            "aria-pressed": searching,
            onClick: () => address.resume("search"),
            children: [
              /* @__PURE__ */ (0, import_jsx_runtime75.jsx)(Icon, { name: "search" }),
              /* @__PURE__ */ (0, import_jsx_runtime75.jsxs)("span", { className: "wb-wide-only", children: [
                "Search ",
                /* @__PURE__ */ (0, import_jsx_runtime75.jsx)("kbd", { children: "/" })
              ] })
            ]
          }
        )
      ] }),
      pulse.home_override && /* @__PURE__ */ (0, import_jsx_runtime75.jsxs)(Notice, { tone: "warn", children: [
        "Memory is that of another Hermes home: ",
        /* @__PURE__ */ (0, import_jsx_runtime75.jsx)("code", { children: pulse.home_override })
      ] }),
      searching ? /* @__PURE__ */ (0, import_jsx_runtime75.jsx)("search", { className: "wb-view wb-page-tab", children: /* @__PURE__ */ (0, import_jsx_runtime75.jsx)(Boundary, { children: /* @__PURE__ */ (0, import_jsx_runtime75.jsx)(SearchView, { close: () => address.go(beforeSearch.current) }) }) }) : /* @__PURE__ */ (0, import_jsx_runtime75.jsx)("div", { role: "tabpanel", "aria-label": label2, className: "wb-view wb-page-tab", children: /* @__PURE__ */ (0, import_jsx_runtime75.jsx)(Boundary, { children: /* @__PURE__ */ (0, import_jsx_runtime75.jsx)(View, {}) }) }, id)
    ] });
  }
  function useSearchKey(page) {
    const { address } = useShell();
    (0, import_react46.useEffect)(() => {
      function onKeyDown(event) {
        const target = event.target;
        if (event.key !== "/" || event.ctrlKey || event.metaKey || target.matches(TEXT_FIELDS)) return;
        if (event.defaultPrevented || document.activeElement !== target || !isShowing(page.current)) return;
        event.preventDefault();
        address.resume("search");
        page.current?.querySelector("search input")?.focus();
      }
      document.addEventListener("keydown", onKeyDown);
      return () => document.removeEventListener("keydown", onKeyDown);
    }, [address, page]);
  }

  // desktop/src/hosts/dashboard.tsx
  var import_jsx_runtime76 = __toESM(require_dashboard_react(), 1);
  var TOAST_TONES = { success: "good", error: "bad", info: "neutral" };
  var LOOKS = {
    primary: {},
    plain: { outlined: true },
    quiet: { ghost: true },
    danger: { outlined: true, destructive: true }
  };
  var { fetchJSON, components: Host } = window.__HERMES_PLUGIN_SDK__;
  var client = new QueryClient();
  var lasting = new Lasting();
  var ui = {
    Button: ({ look = "plain", ...props }) => /* @__PURE__ */ (0, import_jsx_runtime76.jsx)(Host.Button, { size: "sm", className: "wb-button", "data-look": look, ...LOOKS[look], ...props }),
    Badge: ({ tone = "neutral", ...props }) => /* @__PURE__ */ (0, import_jsx_runtime76.jsx)(Host.Badge, { tone: "outline", className: "wb-badge", "data-tone": tone, ...props }),
    Switch: ({ checked, onChange, ...props }) => /* @__PURE__ */ (0, import_jsx_runtime76.jsx)(
      "button",
      {
        type: "button",
        role: "switch",
        className: "wb-switch",
        "aria-checked": checked,
        onClick: () => onChange(!checked),
        ...props
      }
    )
  };
  function pageUrl() {
    const path = location.pathname;
    return {
      read() {
        const query = new URLSearchParams(location.search);
        query.delete("profile");
        return String(query);
      },
      write(query, replace2) {
        if (location.pathname !== path) return;
        const profile = new URLSearchParams(location.search).get("profile");
        const url = `?${profile ? `profile=${encodeURIComponent(profile)}&` : ""}${query}`;
        history[replace2 ? "replaceState" : "pushState"](history.state, "", url);
      }
    };
  }
  function dashboardShell(profile, setToast) {
    const inProfile = (path) => profile ? `${path}${path.includes("?") ? "&" : "?"}profile=${encodeURIComponent(profile)}` : path;
    return {
      rest: (path, { method, body, timeoutMs }) => fetchJSON(`/api/plugins/workbench${inProfile(path)}`, {
        method,
        body: JSON.stringify(body),
        headers: { "Content-Type": "application/json" },
        signal: AbortSignal.timeout(timeoutMs)
      }),
      ui,
      profile: constant(profile),
      chat: constant(null),
      lasting,
      address: new Address(pageUrl()),
      notify: setToast,
      withdrawToast: () => setToast(void 0),
      // A page that isn't served securely has no clipboard.
      copy: async (text) => await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false
      ) ?? false,
      // Only the page is mounted here, so it is in front already.
      showPage() {
      },
      openChat(chat) {
        const path = inProfile(`/chat?resume=${encodeURIComponent(chat)}`);
        history.pushState(null, "", `${window.__HERMES_BASE_PATH__ ?? ""}${path}`);
        dispatchEvent(new PopStateEvent("popstate"));
      }
    };
  }
  function measureTop(page) {
    const measure2 = () => page.style.setProperty("--wb-top", `${Math.max(0, page.getBoundingClientRect().top)}px`);
    measure2();
    addEventListener("resize", measure2);
    return () => removeEventListener("resize", measure2);
  }
  function keepAddress({ target }) {
    const { href, pathname } = location;
    if (target.closest?.("a")?.pathname !== pathname) return;
    setTimeout(() => location.pathname === pathname && history.replaceState(history.state, "", href));
  }
  function DashboardPage() {
    const [shell, setShell] = (0, import_react47.useState)();
    const [toast, setToast] = (0, import_react47.useState)();
    (0, import_react47.useEffect)(() => {
      const timer = setTimeout(
        () => setShell(dashboardShell(new URLSearchParams(location.search).get("profile") ?? "", setToast))
      );
      return () => clearTimeout(timer);
    }, []);
    (0, import_react47.useEffect)(() => {
      if (!toast || toast.kind === "error") return;
      const timer = setTimeout(() => setToast(void 0), readingMs(toast.text));
      return () => clearTimeout(timer);
    }, [toast]);
    (0, import_react47.useEffect)(() => {
      addEventListener("click", keepAddress, true);
      return () => removeEventListener("click", keepAddress, true);
    }, []);
    if (!shell) return null;
    return /* @__PURE__ */ (0, import_jsx_runtime76.jsx)(QueryClientProvider, { client, children: /* @__PURE__ */ (0, import_jsx_runtime76.jsxs)("div", { ref: measureTop, className: "wb-dashboard", children: [
      /* @__PURE__ */ (0, import_jsx_runtime76.jsx)(Root, { shell, children: /* @__PURE__ */ (0, import_jsx_runtime76.jsx)(Page, {}) }),
      /* @__PURE__ */ (0, import_jsx_runtime76.jsx)(ShellContext, { value: { shell, profile: shell.profile.get(), home: "" }, children: toast && /* @__PURE__ */ (0, import_jsx_runtime76.jsx)(ToastView, { toast, close: () => setToast(void 0) }) })
    ] }) });
  }
  function ToastView({ toast: { kind, text, action }, close }) {
    function act() {
      close();
      action?.run();
    }
    return /* @__PURE__ */ (0, import_jsx_runtime76.jsx)("div", { className: "wb wb-toast", children: /* @__PURE__ */ (0, import_jsx_runtime76.jsx)(
      Notice,
      {
        tone: TOAST_TONES[kind],
        action: /* @__PURE__ */ (0, import_jsx_runtime76.jsxs)(import_jsx_runtime76.Fragment, { children: [
          action && /* @__PURE__ */ (0, import_jsx_runtime76.jsx)(Button, { subject: text, onClick: act, children: action.label }),
          /* @__PURE__ */ (0, import_jsx_runtime76.jsx)(IconButton, { icon: "close", label: "Close", onClick: close })
        ] }),
        children: text
      }
    ) });
  }
  window.__HERMES_PLUGINS__.register("workbench", DashboardPage);
})();

/* @tanstack/query-core

MIT License

Copyright (c) 2021-present Tanner Linsley

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/

/* @tanstack/react-query

MIT License

Copyright (c) 2021-present Tanner Linsley

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/

/* diff

BSD 3-Clause License

Copyright (c) 2009-2015, Kevin Decker <kpdecker@gmail.com>
All rights reserved.

Redistribution and use in source and binary forms, with or without
modification, are permitted provided that the following conditions are met:

1. Redistributions of source code must retain the above copyright notice, this
   list of conditions and the following disclaimer.

2. Redistributions in binary form must reproduce the above copyright notice,
   this list of conditions and the following disclaimer in the documentation
   and/or other materials provided with the distribution.

3. Neither the name of the copyright holder nor the names of its
   contributors may be used to endorse or promote products derived from
   this software without specific prior written permission.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS"
AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE
IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/

/* prism-code-editor

MIT License

Copyright (c) 2023 Jonas Pytte

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.

"""
This license applies to parts of the `package/src/prism` subdirectory originating
from https://github.com/PrismJS/prism:

MIT LICENSE

Copyright (c) 2012 Lea Verou

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
"""
*/
