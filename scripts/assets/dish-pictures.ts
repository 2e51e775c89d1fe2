// Some of the sample's dishes, drawn from above, since the project holds nobody's photograph.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import sharp from 'sharp';
import { SAMPLE_PICTURES } from '../../src/domain/menu/sample-menu.ts';
import { seededRandom } from '../../src/domain/random.ts';

type Spot = [x: number, y: number, turn?: number, scale?: number];

const at = ([x, y, turn = 0, scale = 1]: Spot, shape: string) =>
  `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${shape}</g>`;

/** The shadow is cast after the turn, so that the light is the same for all. */
const laid = (shape: string, ...spots: Spot[]) =>
  spots.map((spot) => `<g filter="url(#shadow)">${at(spot, shape)}</g>`).join('');

const around = (count: number, shape: string) =>
  Array.from({ length: count }, (_, index) => at([0, 0, (360 * index) / count], shape)).join('');

function scattered(shape: string, count: number, radius: number): string {
  const random = seededRandom(count);
  return Array.from({ length: count }, () => {
    const [angle, far] = [random() * 2 * Math.PI, Math.sqrt(random()) * radius];
    return at(
      [Math.cos(angle) * far, Math.sin(angle) * far, random() * 360, 0.6 + random()],
      shape,
    );
  }).join('');
}

const glow = (id: string, light: string, middle: string, dark: string) =>
  `<radialGradient id="${id}" cx=".38" cy=".32" r=".78"><stop stop-color="${light}"/><stop offset=".55" stop-color="${middle}"/><stop offset="1" stop-color="${dark}"/></radialGradient>`;

const DEFINITIONS = [
  glow('table', '#3f5a4c', '#2c4338', '#1a2a23'),
  glow('rim', '#fffdf7', '#f4ecdc', '#d9cbb1'),
  glow('cheese', '#ffffff', '#fffaea', '#dfcc9f'),
  glow('red', '#f4623c', '#d92f1c', '#99170f'),
  glow('gold', '#ffd24d', '#f5a41a', '#c96f0a'),
  glow('leaf', '#7dbb48', '#3f8a2e', '#1f5a22'),
  glow('crumb', '#f8e3b0', '#e9c27c', '#c98c40'),
  glow('tuna', '#ec5f6c', '#cc2f48', '#96172f'),
  glow('soup', '#f7b545', '#ea9226', '#b85f12'),
  glow('sear', '#f3cf82', '#d99a42', '#a5601f'),
  glow('wine', '#fbf3bd', '#e9d679', '#b9a23f'),
  '<linearGradient id="well" x2="1" y2="1"><stop stop-color="#ddd0b8"/><stop offset=".3" stop-color="#f3ebdb"/><stop offset="1" stop-color="#fffcf4"/></linearGradient>',
  '<linearGradient id="brass"><stop stop-color="#f3dca0"/><stop offset=".5" stop-color="#c9a050"/><stop offset="1" stop-color="#8a6526"/></linearGradient>',
  '<filter id="shadow" x="-50%" y="-50%" width="200%" height="200%"><feDropShadow dx="4" dy="6" stdDeviation="4" flood-color="#3a1a08" flood-opacity=".42"/></filter>',
  '<filter id="deep" x="-40%" y="-40%" width="190%" height="190%"><feDropShadow dx="12" dy="18" stdDeviation="13" flood-color="#140a04" flood-opacity=".5"/></filter>',
  '<filter id="soft" x="-50%" y="-50%" width="200%" height="200%"><feGaussianBlur stdDeviation="3"/></filter>',
  '<filter id="rough" x="-20%" y="-20%" width="140%" height="140%"><feTurbulence type="fractalNoise" baseFrequency=".022" seed="4"/><feDisplacementMap in="SourceGraphic" scale="13" xChannelSelector="R" yChannelSelector="G"/></filter>',
].join('');

const line = (path: string, colour: string, width: number, opacity = 1) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" opacity="${opacity}"/>`;

const TINES = [-21, -7, 7, 21].map(
  (x) => `<rect x="${x - 4}" y="-270" width="8" height="110" rx="4"/>`,
);
const FORK = `<g fill="url(#brass)">${TINES.join('')}<path d="M-25-175h50c0 45-17 45-18 80l8 340c0 24-30 24-30 0l8-340c-1-35-18-35-18-80z"/></g>`;
const NAPKIN = `<rect x="-130" y="-340" width="260" height="760" rx="8" fill="#e9dfcb"/>${line('M-92-340V420M-78-340V420', '#7a1c32', 5, 0.85)}${line('M112-340V420', '#cbbd9f', 3)}`;
const GLASS = `<circle r="96" fill="#fff" fill-opacity=".14" stroke="#fff" stroke-opacity=".65" stroke-width="3"/><circle r="74" fill="url(#wine)" opacity=".92"/><circle cx="8" cy="10" r="26" fill="#fffbd8" opacity=".55" filter="url(#soft)"/>${line('M-76-34A84 84 0 0 1-22-81', '#fff', 6, 0.85)}`;

const setting = (food: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="1024" height="768" viewBox="-512 -384 1024 768" color-interpolation-filters="sRGB">
    <defs>${DEFINITIONS}</defs>
    <rect x="-512" y="-384" width="1024" height="768" fill="url(#table)"/>
    ${laid(NAPKIN, [-430, 30, 7])}${laid(FORK, [-424, 40, 7])}${laid(GLASS, [440, -205])}
    <circle r="345" fill="url(#rim)" filter="url(#deep)"/>
    <circle r="337" fill="none" stroke="#7a1c32" stroke-width="3"/>
    <circle r="288" fill="url(#well)"/>${food}
  </svg>`;

const oil = (path: string) =>
  `<path d="${path}" fill="#dcb92b" fill-opacity=".55" stroke="#b8951a" stroke-opacity=".45" stroke-width="2"/>`;
const DROP = `${oil('M-8 0a8 7 0 1 0 16 0a8 7 0 1 0-16 0')}<circle cx="-2" cy="-2" r="2" fill="#fff" opacity=".8"/>`;
const LEAF = `<path d="M0 0C-36-14-40-62 0-98 34-66 40-16 0 0z" fill="url(#leaf)"/>${line('M0 8Q3-40 0-88M1-20Q-12-28-19-44M1-20Q14-28 20-44M1-46Q-9-54-13-66M1-46Q10-54 13-66', '#b5dc84', 1.8, 0.7)}`;

function tomatoSlice(skin: string, flesh: string, jelly: string): string {
  const seeds = [-8, 0, 8].map((x) =>
    at([x, Math.abs(x) / 2 - 40, x * 3], '<ellipse rx="2.4" ry="5" fill="#ffe08a"/>'),
  );
  const chamber = `<path d="M-7-21Q0-27 7-21L21-44Q22-56 0-57-22-56-21-44z" fill="${jelly}"/>${seeds.join('')}`;
  return `<g filter="url(#rough)"><circle r="74" fill="url(#${skin})"/><circle r="67" fill="${flesh}"/>${around(6, chamber)}<circle r="11" fill="#fff" opacity=".3" filter="url(#soft)"/></g>`;
}

const cherry = (skin: string) =>
  `<circle r="30" fill="url(#${skin})"/><ellipse cx="-10" cy="-12" rx="8" ry="5" fill="#fff" opacity=".7" transform="rotate(-35 -10 -12)"/>`;

const CRUST = 'M-135 34C-150-30-70-66 5-66S152-24 134 36C120 58-120 58-135 34z';
const TOAST = `<g filter="url(#rough)"><path d="${CRUST}" fill="url(#crumb)" stroke="#8a4a1c" stroke-width="12"/>
  <g transform="scale(1 .38)">${scattered('<ellipse rx="5" ry="9" fill="#b9813a" opacity=".6"/>', 34, 112)}</g>
  <g filter="url(#soft)">${line('M-95 34-55-44M-42 40 4-52M14 40 56-44M68 38 98-22', '#57290c', 10, 0.75)}</g></g>`;

const BALL = `<path d="M-118 6C-122-66-64-116 4-114 76-112 122-58 118 10 114 78 64 116-2 114-70 112-114 72-118 6z" fill="url(#cheese)"/>
  <g filter="url(#soft)">${around(7, line('M4-14Q24-40 14-78', '#d8c596', 5, 0.6))}</g>
  ${line('M-78-8C-50-70-18-52-36-4S-20 66 14 14 58-46 56 6 58 58 78 36', '#d9b525', 7, 0.7)}
  ${line('M-88-40Q-74-76-40-92', '#fff', 8, 0.9)}
  ${scattered('<path d="M-2-1 1-2 2 1-1 2z" fill="#2c1d12"/>', 46, 96)}`;

const BURRATA = [
  oil('M-230 40C-262-70-150-226-20-214S236-120 222 10 150 240-10 232-206 140-230 40z'),
  scattered(DROP, 30, 272),
  laid(TOAST, [196, -112, 56], [150, -98, 44]),
  laid(tomatoSlice('red', '#ec4a2e', '#b3200f'), [-66, -160], [-186, 16, 20], [-36, 176, 40]),
  laid(tomatoSlice('gold', '#fbb931', '#dd8410'), [-156, -92, 10, 0.95], [-140, 122, 0, 0.9]),
  laid(tomatoSlice('gold', '#fbb931', '#dd8410'), [72, 160, 30, 0.9]),
  laid(tomatoSlice('red', '#ec4a2e', '#b3200f'), [140, 82, 15, 0.92]),
  laid(LEAF, [-96, 60, -118], [60, 92, 140], [-70, -84, -32]),
  `<g filter="url(#deep)">${at([-16, 4], BALL)}</g>`,
  laid(cherry('red'), [26, -176], [226, 62, 0, 0.9], [-118, 206, 0, 0.85]),
  laid(cherry('gold'), [176, 168, 0, 0.9], [-232, -62, 0, 0.8]),
  laid(LEAF, [-8, -14, 52, 0.85], [-8, -14, -28, 0.62], [-8, -14, 140, 0.5], [190, 28, 70, 0.6]),
].join('');

const GRAIN = [-52, -26, 0, 26, 52].map((y) =>
  line(`M-40 ${y + 12}Q0 ${y - 18} 40 ${y - 6}`, '#ffb3b3', 2.5, 0.5),
);
const TUNA = `<g filter="url(#rough)"><rect x="-48" y="-82" width="96" height="164" rx="22" fill="url(#tuna)"/>${GRAIN.join('')}${line('M-36-30V-58Q-36-72-20-72', '#fff', 4, 0.45)}</g>`;
const SEGMENT = `<path d="M-56 8A58 58 0 0 1 56 8Q0 26-56 8z" transform="scale(1 .95)" fill="#f78f1e" stroke="#ffc266" stroke-width="3" stroke-linejoin="round"/>${line('M0 10-38-6M0 10-22-22M0 10V-28M0 10 22-22M0 10 38-6', '#ffd28a', 2.5, 0.8)}`;
const RADISH = `<circle r="33" fill="#fffaf5" stroke="#d42a62" stroke-width="5"/>${around(12, line('M0-7V-24', '#f3cdd6', 1.6))}`;
const CHILI =
  '<ellipse rx="12" ry="10" fill="#cfe39a" fill-opacity=".6" stroke="#3f8a2e" stroke-width="5"/>';

/** Spots on a circle, each turned to face its middle. */
const ring = (count: number, radius: number, from: number, turn = 0, scale = 1) =>
  Array.from({ length: count }, (_, index): Spot => {
    const degrees = from + (360 * index) / count;
    const angle = (degrees * Math.PI) / 180;
    return [Math.sin(angle) * radius, -Math.cos(angle) * radius, degrees + turn, scale];
  });

const TUNA_CRUDO = [
  oil('M-256 20C-262-130-140-258 0-254S262-140 254 6 150 262-6 256-250 160-256 20z'),
  scattered(DROP, 36, 276),
  laid(TUNA, ...ring(9, 150, 8, 24)),
  laid(SEGMENT, ...ring(5, 196, 30, 50, 0.9), ...ring(3, 44, 10, 0, 0.95)),
  laid(RADISH, ...ring(5, 128, 62), ...ring(3, 232, 70, 0, 0.8)),
  laid(CHILI, ...ring(7, 172, 0), ...ring(4, 86, 20)),
  laid(LEAF, ...ring(5, 4, 20, 0, 0.55), ...ring(4, 204, 2, 70, 0.36)),
  scattered('<ellipse rx="2" ry="4" fill="#fff1cf"/>', 70, 230),
  scattered('<ellipse rx="2" ry="4" fill="#24160f"/>', 45, 230),
].join('');

const CROUTON =
  '<g filter="url(#rough)"><rect x="-21" y="-19" width="42" height="38" rx="7" fill="url(#crumb)" stroke="#a8672a" stroke-width="4"/></g>';
const CHIVE = '<rect x="-2" y="-7" width="4" height="14" rx="1" fill="#3f8a2e"/>';

const SOUP = [
  '<circle r="262" fill="url(#rim)" filter="url(#deep)"/><circle r="240" fill="url(#well)"/>',
  '<circle r="222" fill="url(#soup)" stroke="#b8691a" stroke-opacity=".5" stroke-width="4"/>',
  `<g filter="url(#rough)">${line('M0 0C30-30 70 10 40 50S-70 70-80 0 0-120 80-90 160 60 80 130-120 150-156 40', '#fff6df', 13, 0.92)}</g>`,
  scattered(DROP, 14, 190),
  laid(CROUTON, [-40, -34, 20], [10, -62, -15], [-6, 6, 50], [-78, -84, 65, 0.9]),
  scattered(CHIVE, 38, 170),
  laid(LEAF, [34, -8, 70, 0.6], [34, -8, 135, 0.48]),
].join('');

const LEEK = `<rect x="-23" y="-185" width="46" height="370" rx="18" fill="#c3d383" stroke="#93ad55" stroke-width="3"/>${line('M-10-170V170M3-174V174M13-168V168', '#eef3c4', 3, 0.8)}`;
const FILLET = `<g filter="url(#rough)"><rect x="-150" y="-88" width="300" height="180" rx="36" fill="url(#cheese)"/>
  <rect x="-142" y="-84" width="280" height="152" rx="32" fill="url(#sear)"/>
  <g filter="url(#soft)">${[-96, -48, 0, 48, 96].map((x) => line(`M${x - 10}-70Q${x + 24}-8 ${x - 10} 56`, '#8a4a1c', 6, 0.55)).join('')}</g></g>`;
const CAPER =
  '<ellipse rx="11" ry="9" fill="#5d6b2a"/><circle cx="-3" cy="-3" r="2.5" fill="#c5cf8a"/>';
const LEMON = `<circle r="58" fill="#fff8d6" stroke="#f2cb1d" stroke-width="8"/>${around(8, '<path d="M0-6-15-44Q0-50 15-44z" fill="#f7e06a"/>')}`;

const HALIBUT = [
  '<path d="M-236 30C-256-100-140-230-10-222S244-130 234 10 150 240-10 234-214 150-236 30z" fill="#c8892f" fill-opacity=".6"/>',
  scattered('<circle r="2" fill="#6b3a12" opacity=".7"/>', 120, 220),
  laid(LEEK, ...[-100, -50, 0, 50, 100].map((x): Spot => [x, x / 3, 20, 1 - Math.abs(x) / 900])),
  laid(LEMON, [186, 128]),
  `<g filter="url(#deep)">${at([-6, -6, -14], FILLET)}</g>`,
  laid(CAPER, ...ring(9, 204, 12), ...ring(5, 62, 40)),
  scattered(CHIVE, 22, 120),
].join('');

const DISHES = new Map([
  ['Burrata', BURRATA],
  ['Tuna Crudo', TUNA_CRUDO],
  ['Soup of the Day', SOUP],
  ['Pan-Roasted Halibut', HALIBUT],
]);

function drawn(dish: string) {
  const food = DISHES.get(dish);
  if (!food) throw new Error(`There is no drawing of "${dish}".`);
  return sharp(Buffer.from(setting(food)));
}

/** As files that a manager would choose, each named after its dish. */
export const dishPictures = (...dishes: string[]) =>
  Promise.all(
    dishes.map(async (dish) => ({
      name: `${dish}.png`,
      mimeType: 'image/png',
      buffer: await drawn(dish).png().toBuffer(),
    })),
  );

/** For the trainer's sample, which has no account to keep photos in. */
export async function saveSamplePictures(): Promise<void> {
  for (const [dish, path] of SAMPLE_PICTURES) {
    mkdirSync(dirname(`public${path}`), { recursive: true });
    await drawn(dish).avif({ quality: 42 }).toFile(`public${path}`);
  }
}
