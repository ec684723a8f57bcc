// Stands for both `react` and `react/jsx-runtime`: the dashboard lends its React, but no JSX runtime.

const { React } = window.__HERMES_PLUGIN_SDK__;

const keyed = (props, key) => (key === undefined ? props : { ...props, key });

module.exports = {
  ...React,
  jsx: (type, props, key) => React.createElement(type, keyed(props, key)),
  jsxs: (type, { children, ...props }, key) => React.createElement(type, keyed(props, key), ...children),
};
