// The core's table of the bundled typeface's characters, as text.
declare module '*.inc' {
  const text: string;
  export default text;
}
