/** How an entry of the reference is written down. `Note` says what each part is. */
export type Wording = () => [name: string, saying: string, line: string];
