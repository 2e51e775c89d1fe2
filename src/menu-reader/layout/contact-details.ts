const STATES =
  'A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|P[AR]|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]';
const STATE_NAMES =
  'Alabama|Alaska|Arizona|Arkansas|California|Carolina|Colorado|Connecticut|Dakota|Delaware|Florida|Georgia|Hampshire|Hawaii|Idaho|Illinois|Indiana|Iowa|' +
  'Jersey|Kansas|Kentucky|Louisiana|Maine|Maryland|Massachusetts|Mexico|Michigan|Minnesota|Mississippi|Missouri|Montana|Nebraska|Nevada|Ohio|Oklahoma|' +
  'Oregon|Pennsylvania|Rhode Island|Tennessee|Texas|Utah|Vermont|Virginia|Washington|Wisconsin|Wyoming|York';
const STREET =
  'street|st|avenue|ave|road|rd|boulevard|blvd|lane|ln|drive|dr|way|place|pl|square|sq|highway|hwy|parkway|pkwy|court|terrace|broadway|wharf|quay';
const CALLE =
  'calle|avenida|avda|av|paseo|plaza|plaça|pza|carrer|carretera|ctra|camino|rambla|ronda|calzada|blvd|bulevar|rue|piazza';
const DAY =
  '(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?|week(?:day|end)s|daily|lun(?:es)?|martes|mi[eé](?:rcoles)?|jue(?:ves)?|vie(?:rnes)?|s[aá]b(?:ados?)?|dom(?:ingos?)?';
const TO = ' ?(?:[-–—]|to|till?|until|thru|through|a|hasta) ?';
const CLOCK = String.raw`\d\d?(?:[:.]\d\d)? ?[ap]\.?m\b\.?|\d\d?:\d\d(?: ?h(?:rs?)?\b)?|\d\d?h(?:\d\d)?\b`;
const HOUR = String.raw`\d\d?(?:[:.]\d\d)?`;

const POSTCODES = [
  // The United States.
  new RegExp(
    String.raw`\b(?:${STATES}|(?<=, (?:\w+ )?)(?:${STATE_NAMES}))\.?,? \d{5}(?:-\d{4})?(?![\d.,]\d)`,
  ),
  // A town, then Spain's or Mexico's code, in a line that has a street's number too.
  /\d, .{0,60}\p{L},? \d{5}$/u,
  // No price starts with a zero.
  /(?<=[\p{L},] )0\d{4}(?:-\d{4})?(?![\d.,]?\d)/u,
  // The United Kingdom and Canada.
  /\b[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}\b(?<!OZ)|\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b/,
  // Mexico, Spain and the rest of Europe.
  /\bC\.? ?P\.?:? ?\d{5}\b|[,·|–-] \d{5},? \p{Lu}\p{L}{2}|^\d{5},? \p{Lu}[\p{L} ,()]+$/u,
];
/** The name of a street may start the name of a dish, as in "3 Street Tacos", so it must end there. */
const STREETS = [
  new RegExp(
    String.raw`(?:^|[,·|•–-] )\d{1,5}[a-z]?(?:-\d{1,5})?,? (?:[\p{L}\d.'’]{1,20} ){1,3}(?:${STREET})\.?(?: [NSEW]{1,2})?(?:$|,| [·|•–-] (?!\p{Sc}?[\d.,]+$)| (?:suite|ste|unit)\b)`,
    'iu',
  ),
  new RegExp(
    String.raw`(?:^|[,·|•–-] )(?:c\/ ?\p{Lu}[\p{L} .'’]{2,40}(?:, ?\d{1,4}|\d{1,4},)|(?:${CALLE})\.? [\p{L} .'’]{2,40}(?:(?:, ?|n[º°o]\.? ?|#)\d{1,4}(?![.,]?\d)|s\/n|\d{1,4}, \p{L}))`,
    'iu',
  ),
  // With only a number after it, a word that names nothing but a street.
  /^(?:[Cc]\/ ?|(?:Calle|CALLE|Avenida|AVENIDA|Avda\.?|AVDA\.?|Av\.|Paseo|PASEO|Carrer|Carretera|Ctra\.?|Pza\.?|Plaza(?= de)) )(?:(?:del?|la|las|los) ){0,2}\p{Lu}[\p{L} .'’]{2,40},? \d{1,3}$/u,
  /^(?:gran v[ií]a(?: de [\p{L} ]{3,30})?,?|suite|ste\.?) #?\d{1,4}$/iu,
];
const TELEPHONES = [
  /\b(?:tel|tlf|tfno|tel[eé]fono|(?:tele)?phone|ph|fax|call(?: us)?|whatsapp|reserva(?:tion)?s|bookings)\b\W{1,4}(?:\d[ ().-]{0,2}){7,15}/i,
  /(?<![\d.])(?:\(\d{3}\) ?\d{3}[ .-]?|\d{3}([.-])\d{3}\1)\d{4}(?!\d)/,
  /\+\d{1,3}[ (]{1,2}(?:\d[ ()-]{0,2}){8,13}|(?<![\d.,])0\d{2,4} \d{3,4} ?\d{3,4}(?!\d)/,
  /^(?:\d{3} \d{3} \d{4}|[6-9]\d\d \d{3} \d{3}|[6-9]\d\d \d\d \d\d \d\d|\d\d \d{4} \d{4})$/,
];
const ONLINE = [
  /\bhttps?:\/\/|\bwww\.|[a-z\d]{2}\.(?:com|net|org|co\.uk|es|mx)(?:$|[\s/,)])|\w@\w+\.[a-z]{2}/i,
  /(?:^|\s)@[a-z][\w.]{2}|\b(?:follow|find|like) us\b|\bs[ií]guenos\b/i,
];
const HOURS = [
  new RegExp(
    `(?<![\\d.,])(?:(?:${CLOCK}|${HOUR}|noon)${TO}(?:${CLOCK})|(?:${CLOCK})${TO}(?:close|late|midnight|noon|cierre))`,
    'i',
  ),
  new RegExp(`\\b(?:${DAY})\\b\\W{1,3}(?:${HOUR}${TO}${HOUR}|(?:from )?(?:${CLOCK}))`, 'i'),
  new RegExp(
    `^(?:(?:open|closed|abierto|cerrado):? (?:on |de |los )?(?:${DAY}|every|7 days|todos)\\b|(?:${DAY}):? (?:closed|cerrado)|(?:opening )?hours\\b:?$|horarios?:?$)`,
    'i',
  ),
];
const PATTERNS = [POSTCODES, STREETS, TELEPHONES, ONLINE, HOURS]
  .flat()
  .map(({ source, flags }) => new RegExp(source, `${flags}g`));
/** The hours of one dish are part of its description. */
const OF_A_DISH = /^\(?(?:available|served|only|disponible|s[oó]lo)\b/i;

/** An address, a telephone number, a place on the web, or opening hours, which runs past `from`. */
export function isContactDetails(line: string, from = 0): boolean {
  const runsPast = ({ index, 0: found }: RegExpExecArray) => index + found.length > from;
  return (
    !OF_A_DISH.test(line) && PATTERNS.some((pattern) => [...line.matchAll(pattern)].some(runsPast))
  );
}
