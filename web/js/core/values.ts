// What goes into a figure and comes out of it, whichever figure it is.

/** A parameter's value. Anything but a string is written out: an array becomes a list with commas. */
export type Value = string | number | bigint | boolean | readonly (string | number)[];
/** A value, or undefined for the default. */
export type Given = Value | undefined;
/** An editor suggests the names, but a label or another letter case is read too. */
export type Choice<Names> = Names | (string & {}) | Exclude<Given, string>;
export type Params = Readonly<Record<string, Given>>;

/** What is true at a step. Each figure's facts are listed in the reference. */
// biome-ignore lint/suspicious/noExplicitAny: the figure, which is chosen at run time, decides the shape
export type Facts = Record<string, any>;
