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
    return new Promise((resolve) => {
      timeoutManager.setTimeout(resolve, timeout);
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
    const promise = new Promise((resolve2, reject2) => {
      promiseResolve = resolve2;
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
    const resolve = (value) => {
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
      Promise.resolve(promiseOrValue).then(resolve).catch((error) => {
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
      const cachePromise = new Promise((resolve) => {
        resolveEarly = resolve;
        unsubscribe = this.#client.getQueryCache().subscribe((event) => {
          if (event.type === "updated" && event.query.queryHash === query.queryHash && query.state.data !== void 0) {
            unsubscribe();
            resolve(this.createResult(query, defaultedOptions));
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
  var import_react9 = __toESM(require_dashboard_react(), 1);

  // desktop/src/kept.ts
  var import_react2 = __toESM(require_dashboard_react(), 1);

  // desktop/src/shell.ts
  var import_react = __toESM(require_dashboard_react(), 1);
  var ShellContext = (0, import_react.createContext)(null);
  function useMount() {
    const mount = (0, import_react.useContext)(ShellContext);
    if (!mount) throw new Error("A Workbench view must be inside <Root>.");
    return mount;
  }
  var useShell = () => useMount().shell;
  var useProfile = () => useMount().profile;
  function useWatched(watched) {
    return (0, import_react.useSyncExternalStore)(watched.subscribe, watched.get);
  }
  function constant(value) {
    return { get: () => value, subscribe: () => () => {
    } };
  }

  // desktop/src/kept.ts
  var Kept = class {
    #values = /* @__PURE__ */ new Map();
    #listeners = /* @__PURE__ */ new Set();
    get(profile, key, initial) {
      const slot = `${profile}/${key}`;
      return this.#values.has(slot) ? this.#values.get(slot) : initial;
    }
    set(profile, key, value) {
      this.#values.set(`${profile}/${key}`, value);
      for (const listener of this.#listeners) listener();
    }
    subscribe = (listener) => {
      this.#listeners.add(listener);
      return () => this.#listeners.delete(listener);
    };
  };
  function useKept(key, initial) {
    const { kept: kept2 } = useShell();
    const profile = useProfile();
    const [fallback] = (0, import_react2.useState)(initial);
    const value = (0, import_react2.useSyncExternalStore)(kept2.subscribe, () => kept2.get(profile, key, fallback));
    const set = (0, import_react2.useCallback)(
      (next) => kept2.set(profile, key, next instanceof Function ? next(kept2.get(profile, key, fallback)) : next),
      [kept2, profile, key, fallback]
    );
    return [value, set];
  }
  var usePlace = () => useKept("place", { tab: "overview" });

  // desktop/src/api/hooks.ts
  var import_react3 = __toESM(require_dashboard_react(), 1);

  // desktop/src/ui/format.ts
  var number = (value) => value.toLocaleString("en");
  function duration(seconds) {
    const whole = Math.max(0, Math.floor(seconds));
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
  function label(word) {
    return word.charAt(0).toUpperCase() + word.slice(1).replaceAll("_", " ").toLowerCase();
  }
  function spans(message) {
    return message.split(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/s).filter((_, index) => index % 3 !== 1).map((part, index) => index % 2 ? part.replace(/^ (.*) $/s, "$1") : part);
  }
  var plain = (message) => spans(message).join("");

  // desktop/src/api/request.ts
  var READ_TIMEOUT_MS = 8e3;
  var CHANGE_TIMEOUT_MS = 3e5;
  var ApiError = class extends Error {
    constructor(code, message) {
      super(message);
      this.code = code;
    }
    code;
  };
  function read(shell, profile, path, args) {
    const query = new URLSearchParams();
    for (const [name, value] of Object.entries(args ?? {})) {
      for (const item of [value ?? []].flat()) query.append(name, String(item));
    }
    return send(shell, profile, query.size ? `${path}?${query}` : path);
  }
  function change(shell, profile, path, args) {
    return send(shell, profile, path, args);
  }
  async function send(shell, profile, path, body) {
    requireActive(shell, profile);
    const [method, timeoutMs] = body ? ["POST", CHANGE_TIMEOUT_MS] : ["GET", READ_TIMEOUT_MS];
    let timer;
    const timeout = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error("Timed out")), timeoutMs);
    });
    try {
      const answer = await Promise.race([shell.rest(path, { method, body, timeoutMs }), timeout]);
      if (method === "GET") requireActive(shell, profile);
      return answer;
    } catch (cause) {
      throw cause instanceof ApiError ? cause : explain(cause, method);
    } finally {
      clearTimeout(timer);
    }
  }
  function requireActive(shell, profile) {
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
    if (failure) return new ApiError(failure.code, failure.message);
    if (status === "404") {
      return new ApiError(
        "no_backend",
        "Workbench's Agent half isn't enabled in this profile. Run `hermes plugins enable workbench`, then restart Hermes."
      );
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
  function usePulse(pollMs) {
    const shell = useShell();
    const profile = useProfile();
    const query = useQuery({
      ...ALWAYS,
      queryKey: pulseKey(profile),
      queryFn: () => read(shell, profile, "/pulse"),
      enabled: pollMs !== void 0,
      staleTime: 0,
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
  function useRead(path, args, { enabled = true, keepPrevious = false, everyMs } = {}) {
    const shell = useShell();
    const profile = useProfile();
    const client2 = useQueryClient();
    const revision = revisionOf(usePulse().data, path);
    const queryKey = [...readsKey(profile), path, args];
    const query = useQuery({
      ...ALWAYS,
      queryKey,
      queryFn: async () => ({
        revision: revisionOf(client2.getQueryData(pulseKey(profile)), path),
        answer: await read(shell, profile, path, args)
      }),
      enabled,
      staleTime: Number.POSITIVE_INFINITY,
      refetchInterval: ({ state }) => state.error ? POLL_MS : everyMs ?? false,
      placeholderData: keepPrevious ? (previous) => previous : void 0
    });
    const { data, dataUpdatedAt, refetch } = query;
    const behind = enabled && data !== void 0 && data.revision !== revision;
    (0, import_react3.useEffect)(() => {
      if (behind) void refetch({ cancelRefetch: false });
    }, [behind, revision, dataUpdatedAt, refetch]);
    return { data: data?.answer, error: useLastError(query, JSON.stringify(queryKey)) };
  }
  function revisionOf(pulse, path) {
    const revisions = pulse?.revisions ?? {};
    const own = revisions[path.split("/")[1] ?? ""];
    return own === void 0 ? Object.values(revisions).join() : `${own},${revisions.settings}`;
  }
  function useLastError(query, key) {
    const [last, setLast] = (0, import_react3.useState)({ key, error: query.error });
    const error = query.error ?? (query.isSuccess || last.key !== key ? null : last.error);
    if (error !== last.error || key !== last.key) setLast({ key, error });
    return error;
  }
  async function refresh(client2, profile) {
    await client2.refetchQueries({ queryKey: pulseKey(profile) });
    await client2.invalidateQueries({ queryKey: readsKey(profile) });
  }
  function useChange(path, { inline = false, eager = false } = {}) {
    const shell = useShell();
    const profile = useProfile();
    const client2 = useQueryClient();
    const [running, setRunning] = (0, import_react3.useState)(0);
    const [error, setError] = (0, import_react3.useState)(null);
    const run = (0, import_react3.useCallback)(
      async (args) => {
        setRunning((count2) => count2 + 1);
        setError(null);
        try {
          const result = await change(shell, profile, path, args);
          const refreshed = refresh(client2, profile);
          if (!eager) await refreshed;
          return result;
        } catch (cause) {
          const failure = cause;
          setError(failure);
          if (!inline) shell.notify({ kind: "error", text: plain(failure.message) });
          void refresh(client2, profile);
          return void 0;
        } finally {
          setRunning((count2) => count2 - 1);
        }
      },
      [shell, profile, client2, path, inline, eager]
    );
    return { run, busy: running > 0, error, clearError: (0, import_react3.useCallback)(() => setError(null), []) };
  }

  // desktop/src/freshness/freshness-tab.tsx
  function FreshnessTab() {
    return null;
  }

  // desktop/src/memory/memory-tab.tsx
  function MemoryTab() {
    return null;
  }

  // desktop/src/overview/overview-tab.tsx
  function OverviewTab() {
    return null;
  }

  // desktop/src/scratchpad/scratchpad-tab.tsx
  function ScratchpadTab() {
    return null;
  }

  // desktop/src/settings/settings-tab.tsx
  var import_react7 = __toESM(require_dashboard_react(), 1);

  // desktop/src/ui/controls.tsx
  var import_react4 = __toESM(require_dashboard_react(), 1);

  // desktop/src/ui/icon.tsx
  var import_jsx_runtime3 = __toESM(require_dashboard_react(), 1);
  var PATHS = {
    alert: "M8 2.2 14.2 13.3H1.8ZM8 6.5v3M8 11.4v.1",
    back: "M10 3.5 5.5 8l4.5 4.5",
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
    plus: "M8 3v10M3 8h10",
    search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM10.3 10.3 14 14",
    trash: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
    undo: "M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H6"
  };
  function Icon({ name }) {
    return /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("svg", { className: "wb-icon", viewBox: "0 0 16 16", "aria-hidden": "true", children: /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("path", { d: PATHS[name] }) });
  }

  // desktop/src/ui/controls.tsx
  var import_jsx_runtime4 = __toESM(require_dashboard_react(), 1);
  var DISARM_MS = 5e3;
  function Button(props) {
    const Host2 = useShell().ui.Button;
    return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Host2, { type: "button", ...props });
  }
  function Switch(props) {
    const Host2 = useShell().ui.Switch;
    return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Host2, { ...props });
  }
  function Input(props) {
    const Host2 = useShell().ui.Input;
    return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Host2, { ...props });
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
    icon,
    onConfirm,
    look,
    children,
    ...props
  }) {
    const [armed, setArmed] = (0, import_react4.useState)(null);
    (0, import_react4.useEffect)(() => {
      if (!armed) return;
      const timer = setTimeout(() => setArmed(null), DISARM_MS);
      return () => clearTimeout(timer);
    }, [armed]);
    const shared = {
      ...props,
      "aria-label": armed ? void 0 : props["aria-label"],
      onClick() {
        setArmed(armed ? null : { confirm, shown });
        if (armed) onConfirm(armed.shown);
      },
      onBlur: () => setArmed(null),
      onKeyDown: (event) => event.key === "Escape" && setArmed(null)
    };
    if (icon) {
      return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(
        "button",
        {
          type: "button",
          className: "wb-icon-button",
          "data-armed": !!armed,
          title: shared["aria-label"],
          ...shared,
          children: armed?.confirm ?? /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Icon, { name: icon })
        }
      );
    }
    return /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Button, { look: armed && look !== "primary" ? "danger" : look, ...shared, children: armed?.confirm ?? children });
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
        tabIndex: option.id === value ? 0 : -1,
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

  // desktop/src/ui/diff.tsx
  var import_react5 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime5 = __toESM(require_dashboard_react(), 1);

  // desktop/src/ui/display.tsx
  var import_react6 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime6 = __toESM(require_dashboard_react(), 1);
  function Prose({ children }) {
    return spans(children).map(
      (part, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the parts have nothing but their place.
        index % 2 ? /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("code", { children: part }, index) : part
      )
    );
  }
  function useNow(everyMs = 3e4) {
    const [, setTicks] = (0, import_react6.useState)(0);
    (0, import_react6.useEffect)(() => {
      const timer = setInterval(() => setTicks((ticks) => ticks + 1), everyMs);
      return () => clearInterval(timer);
    }, [everyMs]);
    return Date.now();
  }
  function Ago({ at }) {
    return /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("time", { dateTime: new Date(at).toISOString(), title: dateTime(at), children: ago(at, useNow()) });
  }
  function Notice({
    tone = "neutral",
    action,
    children
  }) {
    return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "wb-notice", "data-tone": tone, role: tone === "bad" ? "alert" : "status", children: [
      tone === "neutral" ? null : /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Icon, { name: tone === "good" ? "check" : "alert" }),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("div", { className: "wb-grow", children }),
      action
    ] });
  }
  function ErrorNotice({ error }) {
    return error ? /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Notice, { tone: "bad", children: /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Prose, { children: error.message }) }) : null;
  }
  function Empty({ icon = "inbox", title, children, action }) {
    return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "wb-empty", children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Icon, { name: icon }),
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("strong", { children: title }),
      children && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("p", { children }),
      action
    ] });
  }
  function Loading({ children = "Loading…" }) {
    return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("div", { className: "wb-empty wb-loading", role: "status", children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { className: "wb-spinner" }),
      children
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
      return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(import_jsx_runtime6.Fragment, { children: [
        error && !alreadySaid && /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(Notice, { tone: "warn", children: [
          "Showing old data. ",
          /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Prose, { children: error.message })
        ] }),
        children(data)
      ] });
    }
    if (!error) return /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Loading, {});
    return /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Empty, { icon: "alert", title: FAILURE_TITLES[error.code] ?? "This couldn't be loaded", children: /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Prose, { children: error.message }) });
  }

  // desktop/src/settings/settings-tab.tsx
  var import_jsx_runtime7 = __toESM(require_dashboard_react(), 1);
  var FEATURES = ["memory_review", "scratchpad", "freshness", "background_watch"];
  var ADVANCED = ["home_override", "legacy_commands"];
  var GROUPS = ["Features", "Limits and behaviour", "Advanced"];
  var groupOf = ({ key }) => GROUPS[FEATURES.includes(key) ? 0 : ADVANCED.includes(key) ? 2 : 1];
  var isChanged = (setting) => setting.value !== setting.default || setting.problem !== null;
  function SettingsTab() {
    const settings = useRead("/settings");
    const resetAll = useChange("/settings");
    return /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Loaded, { reading: settings, children: ({ items }) => /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "wb-stack wb-column", children: [
      /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "wb-row", children: [
        /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("p", { className: "wb-dim wb-grow", children: [
          "Changes apply at once, and are saved in this profile's ",
          /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("code", { children: "config.yaml" }),
          ". A feature that is off keeps its data. A chat that is already open keeps the tools that it started with."
        ] }),
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(
          ConfirmButton,
          {
            confirm: "Reset every setting?",
            disabled: !items.some(isChanged),
            onConfirm: () => resetAll.run({ reset: true }),
            children: "Reset all"
          }
        )
      ] }),
      GROUPS.map((group) => /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("section", { className: "wb-stack wb-tight", children: [
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("h3", { className: "wb-heading", children: group }),
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("div", { className: "wb-card wb-list", children: items.filter((setting) => groupOf(setting) === group).map((setting) => /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(SettingRow, { setting }, setting.key)) })
      ] }, group))
    ] }) });
  }
  function SettingRow({ setting }) {
    const id = (0, import_react7.useId)();
    const change2 = useChange("/settings", { inline: true });
    const [typed, setTyped] = (0, import_react7.useState)(null);
    async function save(value) {
      const wanted = value === null || value === "" ? { reset: true } : { value };
      if (await change2.run({ key: setting.key, ...wanted })) setTyped((now) => now === typed ? null : now);
    }
    function control() {
      if (setting.type === "bool") return /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Switch, { id, checked: setting.value === true, onChange: save });
      if (setting.choices.length) {
        const options = setting.choices.map((choice) => ({ id: choice, label: label(choice) }));
        return /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(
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
      return /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("div", { className: `wb-setting-${setting.type}`, children: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(
        Input,
        {
          id,
          inputMode: setting.type === "int" ? "numeric" : "text",
          placeholder: String(setting.default ?? "None"),
          value: typed ?? String(setting.value ?? ""),
          onChange: (event) => setTyped(event.target.value),
          onBlur: () => typed !== null && save(typed.trim()),
          onKeyDown: ({ key }) => {
            if (key === "Enter" && typed !== null) void save(typed.trim());
            if (key === "Escape") {
              setTyped(null);
              change2.clearError();
            }
          }
        }
      ) });
    }
    return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "wb-setting wb-stack wb-tight", children: [
      /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "wb-row wb-wrap", children: [
        /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)("div", { className: "wb-setting-words", children: [
          /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("label", { htmlFor: id, children: setting.label }),
          /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("p", { className: "wb-dim wb-small", children: setting.description })
        ] }),
        isChanged(setting) && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Button, { look: "quiet", "aria-label": `Reset ${setting.label}`, onClick: () => save(null), children: "Reset" }),
        control()
      ] }),
      setting.problem && /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(Notice, { tone: "warn", children: [
        /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Prose, { children: setting.problem }),
        " The default applies."
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(ErrorNotice, { error: change2.error })
    ] });
  }

  // desktop/src/watch/watch-tab.tsx
  function WatchTab() {
    return null;
  }

  // desktop/src/page/page.tsx
  var import_jsx_runtime8 = __toESM(require_dashboard_react(), 1);
  var OVERVIEW = { id: "overview", label: "Overview", View: OverviewTab };
  var TABS = [
    OVERVIEW,
    { id: "memory", label: "Memory", View: MemoryTab, toggle: "memory_review" },
    { id: "scratch", label: "Scratchpad", View: ScratchpadTab, toggle: "scratchpad" },
    { id: "fresh", label: "Freshness", View: FreshnessTab, toggle: "freshness" },
    { id: "watch", label: "Watch", View: WatchTab, toggle: "background_watch" },
    { id: "settings", label: "Settings", View: SettingsTab }
  ];
  function Page() {
    const pulse = usePulse().data;
    const [place, setPlace] = usePlace();
    if (!pulse) return null;
    const tabs = TABS.filter(({ toggle }) => !toggle || pulse.features[toggle]);
    const { id, label: label2, View } = tabs.find((tab) => tab.id === place.tab) ?? OVERVIEW;
    return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("div", { className: "wb-page", children: [
      /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("div", { className: "wb-page-top", children: [
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(
          Tabs,
          {
            label: "Workbench",
            options: tabs.map((tab) => ({ ...tab, count: tab.id === "memory" ? pulse.waiting : 0 })),
            value: id,
            onChange: (tab) => setPlace({ tab })
          }
        ),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)("span", { className: "wb-dim wb-small wb-clip wb-wide-only", children: [
          "Profile: ",
          pulse.profile
        ] })
      ] }),
      pulse.home_override && /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)(Notice, { tone: "warn", children: [
        "Memory is that of another Hermes home: ",
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("code", { children: pulse.home_override })
      ] }),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("div", { role: "tabpanel", "aria-label": label2, className: "wb-view wb-page-tab", children: /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(View, {}) }, id)
    ] });
  }

  // desktop/src/page/root.tsx
  var import_react8 = __toESM(require_dashboard_react(), 1);
  var import_jsx_runtime9 = __toESM(require_dashboard_react(), 1);
  function Root({ shell, profile, children }) {
    return /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(InProfile, { shell, profile, children: /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Connected, { tiedTo: profile, children }) });
  }
  function InProfile({ shell, profile: tiedTo, children }) {
    const active = useWatched(shell.profile);
    const profile = tiedTo ?? active;
    const mount = (0, import_react8.useMemo)(() => ({ shell, profile }), [shell, profile]);
    return /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(ShellContext, { value: mount, children }, profile);
  }
  function usePoll(everyMs) {
    const shell = useShell();
    const pulse = usePulse(everyMs);
    const waiting = pulse.data?.waiting ?? 0;
    const polling = everyMs !== void 0;
    (0, import_react8.useEffect)(() => {
      if (polling) shell.showWaiting?.(waiting);
    }, [shell, polling, waiting]);
    return pulse;
  }
  function Connected({ tiedTo, children }) {
    const active = useWatched(useShell().profile);
    const away = tiedTo !== void 0 && tiedTo !== active;
    const [element, onScreen] = useOnScreen();
    const pulse = usePoll(onScreen && !away ? POLL_MS : void 0);
    const { data, error } = pulse;
    return /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)("div", { ref: element, className: "wb wb-fill", "data-selectable-text": "true", children: [
      away && /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)(Notice, { tone: "warn", children: [
        "This belongs to the profile ",
        /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("code", { children: tiedTo }),
        ". Switch back to it to go on; unsaved text is kept."
      ] }),
      !away && data && error && /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)(Notice, { tone: "warn", children: [
        "Showing old data, last checked ",
        /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Ago, { at: pulse.answeredAt }),
        ". ",
        /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Prose, { children: error.message })
      ] }),
      !away && /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Loaded, { reading: { data, error: data ? null : error }, children: () => children })
    ] });
  }
  function useOnScreen() {
    const element = (0, import_react8.useRef)(null);
    const [onScreen, setOnScreen] = (0, import_react8.useState)(true);
    (0, import_react8.useEffect)(() => {
      const observer = new IntersectionObserver((seen) => setOnScreen(seen.at(-1)?.isIntersecting ?? true));
      if (element.current) observer.observe(element.current);
      return () => observer.disconnect();
    }, []);
    return [element, onScreen];
  }

  // desktop/src/hosts/dashboard.tsx
  var import_jsx_runtime10 = __toESM(require_dashboard_react(), 1);
  var TOAST_MS = 1e4;
  var TOAST_TONES = { success: "good", error: "bad", info: "neutral" };
  var LOOKS = {
    primary: {},
    plain: { outlined: true },
    quiet: { ghost: true },
    danger: { outlined: true, destructive: true }
  };
  var { fetchJSON, components: Host } = window.__HERMES_PLUGIN_SDK__;
  var client = new QueryClient();
  var kept = new Kept();
  var ui = {
    Button: ({ look = "plain", ...props }) => /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Host.Button, { size: "sm", className: "wb-button", "data-look": look, ...LOOKS[look], ...props }),
    Badge: ({ tone = "neutral", ...props }) => /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Host.Badge, { tone: "outline", className: "wb-badge", "data-tone": tone, ...props }),
    Switch: ({ checked, onChange, ...props }) => /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(
      "button",
      {
        type: "button",
        role: "switch",
        className: "wb-switch",
        "aria-checked": checked,
        onClick: () => onChange(!checked),
        ...props
      }
    ),
    Input: (props) => /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("input", { className: "wb-field wb-input", ...props })
  };
  function dashboardShell(profile, notify) {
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
      kept,
      notify,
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
  function DashboardPage() {
    const [shell, setShell] = (0, import_react9.useState)();
    const [toast, setToast] = (0, import_react9.useState)();
    (0, import_react9.useEffect)(() => {
      const timer = setTimeout(
        () => setShell(dashboardShell(new URLSearchParams(location.search).get("profile") ?? "", setToast))
      );
      return () => clearTimeout(timer);
    }, []);
    (0, import_react9.useEffect)(() => {
      if (!toast || toast.kind === "error") return;
      const timer = setTimeout(() => setToast(void 0), TOAST_MS);
      return () => clearTimeout(timer);
    }, [toast]);
    if (!shell) return null;
    return /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(QueryClientProvider, { client, children: /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)("div", { className: "wb-dashboard", children: [
      /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Root, { shell, children: /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Page, {}) }),
      /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(ShellContext, { value: { shell, profile: shell.profile.get() }, children: toast && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(ToastView, { toast, close: () => setToast(void 0) }) })
    ] }) });
  }
  function ToastView({ toast: { kind, text, action }, close }) {
    function act() {
      close();
      action?.run();
    }
    return /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("div", { className: "wb wb-toast", children: /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(
      Notice,
      {
        tone: TOAST_TONES[kind],
        action: /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)(import_jsx_runtime10.Fragment, { children: [
          action && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Button, { onClick: act, children: action.label }),
          /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(IconButton, { icon: "close", label: "Dismiss", onClick: close })
        ] }),
        children: text
      }
    ) });
  }
  window.__HERMES_PLUGINS__.register("workbench", DashboardPage);
})();
