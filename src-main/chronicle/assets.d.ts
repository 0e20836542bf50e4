// Files that the bundler turns into text: as they are, or as a data: address.
declare module '*.css?raw' {
  const text: string;
  export default text;
}

declare module '*.woff2?inline' {
  const address: string;
  export default address;
}
