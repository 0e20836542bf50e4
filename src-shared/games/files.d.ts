// A shipped game file is turned into data as the app is built. A test holds each to the reader of GMs' own files.
declare module '*.yaml' {
  const design: import('../definition/design').GameDesign;
  export default design;
}

declare module '*.yaml?raw' {
  const text: string;
  export default text;
}
