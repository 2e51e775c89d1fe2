// Names as they come out of a file whose accents were lost on the way. Staff would be taught them.
const GARBLED = new RegExp(
  [
    // CafŽ, RosÈ, CafÃ©
    /\p{Ll}(?![A-Z])\p{Lu}/u,
    // Gew¸rztraminer, P‰t, Caf�
    /\p{L}[ˆ‡‰‚¸§›]\p{L}|\ufffd/u,
    // Dšner, Ršsti
    /[^\P{L}aeiou][šž][^\P{L}aeiou]/u,
    // MŽxico, ƒclair, Saint-…milion, 5 Û
    /\p{Lu}Ž\p{Ll}|ƒ\p{L}|-[»…]\p{Ll}|\d ?Û|Û ?\d|(?<!\S)Û(?!\S)/u,
    // Quotation marks: Chefís, but not anís, país or París; DAVEÕS; ÒFamousÓ
    /[^\P{L}alnru]ís\b|\p{L}Õ(?!E)|Ò.+Ó/u,
    // Jalape–o, Jam—n, C™tes
    /[aei]–[ao]s?\b|\p{Ll}—n\b|\p{L}™\p{Ll}/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'u',
);

export const looksGarbled = (text: string): boolean => GARBLED.test(text);
