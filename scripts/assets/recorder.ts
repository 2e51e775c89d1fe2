import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright';
import sharp from 'sharp';
import { SetupError } from '../../src/lib/read-settings.ts';
import { findOnPath } from '../launcher/run.mjs';
import { screenshot } from './screens.ts';

const FPS = 20;
const SCROLL_FRAMES = 14;
const FADE_FRAMES = 4;

/** Upright, so that a phone's screen can be read on a phone. Captions have the foot to themselves. */
export const FRAME = { width: 576, height: 800 };
export const SCREEN = { width: 460, height: 590 };
const SCREEN_TOP = 82;
const SCALE = 1.5;

/** A browser guesses at colours that are not labelled, and then the wine is not the page's. */
const COLOUR = [
  '-sws_flags accurate_rnd+full_chroma_int',
  '-vf format=rgb24,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p',
  '-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1',
].join(' ');

/** From the third line up, which leaves one clear under a caption of two. */
const CAPTION_PLACE = 'line:-3 size:88%';

const scaled = (length: number) => Math.round(length * SCALE);
const [WIDTH, HEIGHT] = [scaled(SCREEN.width), scaled(SCREEN.height)];
const overScreen = (shape: string) =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${shape}</svg>`,
  );
const CORNERS = overScreen('<rect width="100%" height="100%" rx="22"/>');

/** Films frame by frame, so that a slow machine makes the same video as a fast one. */
export class Recorder {
  readonly #frames: Buffer[] = [];
  readonly #captions: { from: number; text: string }[] = [];
  #backdrop: Buffer = Buffer.alloc(0);

  /** What the screens lie on from here. */
  async setBackdrop(picture: Buffer): Promise<void> {
    this.#backdrop = await sharp(picture).resize(scaled(FRAME.width)).toBuffer();
  }

  caption(text: string): void {
    this.#captions.push({ from: this.#frames.length, text });
  }

  /** Fades to a page or a picture. With neither, the backdrop fills the frame. */
  async show(seconds: number, subject?: Page | Buffer): Promise<void> {
    const picture = subject && (Buffer.isBuffer(subject) ? subject : await screenshot(subject));
    const [last, frame] = [this.#frames.at(-1), await this.#frameOf(picture)];
    for (let step = 1; last && step <= FADE_FRAMES; step++) {
      const input = await sharp(frame)
        .ensureAlpha(step / (FADE_FRAMES + 1))
        .png({ compressionLevel: 0 })
        .toBuffer();
      this.#frames.push(await sharp(last).composite([{ input }]).jpeg({ quality: 92 }).toBuffer());
    }
    this.#hold(frame, seconds);
  }

  /** Shows where a finger lands. */
  async point(target: Locator): Promise<void> {
    const box = await target.boundingBox();
    if (!box) throw new Error(`${String(target)} is not on the screen.`);
    const [x, y] = [scaled(box.x + box.width / 2), scaled(box.y + box.height / 2)];
    const mark = `<circle cx="${x}" cy="${y}" r="34" fill="#211a17" fill-opacity=".3" stroke="#fff" stroke-width="4"/>`;
    this.#hold(await this.#frameOf(await screenshot(target.page()), mark), 0.5);
  }

  async tap(target: Locator): Promise<void> {
    await this.point(target);
    await target.click();
  }

  async scrollTo(target: Locator, seconds: number): Promise<void> {
    const page = target.page();
    const [from = 0, distance = 0] = await target.evaluate((node) => [
      scrollY,
      node.getBoundingClientRect().top - 16,
    ]);
    for (let step = 1; step <= SCROLL_FRAMES; step++) {
      const eased = (1 - Math.cos((Math.PI * step) / SCROLL_FRAMES)) / 2;
      await page.evaluate((top) => scrollTo(0, top), from + distance * eased);
      this.#hold(await this.#frameOf(await screenshot(page)), step < SCROLL_FRAMES ? 0 : seconds);
    }
  }

  /** Writes `name`.mp4 and its captions, `name`.vtt. */
  save(name: string): void {
    if (!findOnPath('ffmpeg')) throw new SetupError('Making the assets needs ffmpeg on PATH.');
    const input = `-y -loglevel error -f image2pipe -framerate ${FPS} -i -`;
    const encoding = `-c:v libx264 -preset slow -crf 30 ${COLOUR} -movflags +faststart`;
    execFileSync('ffmpeg', [...`${input} ${encoding}`.split(' '), `${name}.mp4`], {
      input: Buffer.concat(this.#frames),
    });

    const stamp = (frame: number) => new Date((frame / FPS) * 1000).toISOString().slice(14, 23);
    const cues = this.#captions.map(({ from, text }, index) => {
      const to = this.#captions[index + 1]?.from ?? this.#frames.length;
      return `${stamp(from)} --> ${stamp(to)} ${CAPTION_PLACE}\n${text}\n`;
    });
    writeFileSync(`${name}.vtt`, ['WEBVTT\n', ...cues].join('\n'));
  }

  #hold(frame: Buffer, seconds: number): void {
    this.#frames.push(...Array<Buffer>(Math.max(1, Math.round(seconds * FPS))).fill(frame));
  }

  async #frameOf(picture?: Buffer, mark = ''): Promise<Buffer> {
    const frame = sharp(this.#backdrop).jpeg({ quality: 92 });
    if (!picture) return frame.toBuffer();
    const input = await sharp(picture)
      .resize(WIDTH, HEIGHT, { fit: 'contain', background: '#fffdf9' })
      .composite([{ input: overScreen(mark) }, { input: CORNERS, blend: 'dest-in' }])
      .png({ compressionLevel: 0 })
      .toBuffer();
    const left = scaled((FRAME.width - SCREEN.width) / 2);
    return frame.composite([{ input, left, top: scaled(SCREEN_TOP) }]).toBuffer();
  }
}
