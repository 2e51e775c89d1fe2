import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright';
import { SetupError } from '../../src/lib/read-settings.ts';
import { findOnPath } from '../launcher/run.mjs';

const FPS = 15;
const SCROLL_FRAMES = 8;

/** Films a page frame by frame, so that a slow machine makes the same video as a fast one. */
export class Recorder {
  readonly #page: Page;
  readonly #frames: Buffer[] = [];
  readonly #captions: { from: number; text: string }[] = [];

  constructor(page: Page) {
    this.#page = page;
  }

  caption(text: string): void {
    this.#captions.push({ from: this.#frames.length, text });
  }

  async hold(seconds: number): Promise<void> {
    const frame = await this.#page.screenshot({ animations: 'disabled' });
    this.#frames.push(...Array<Buffer>(Math.max(1, Math.round(seconds * FPS))).fill(frame));
  }

  async scrollTo(target: Locator, margin = 70): Promise<void> {
    const [from = 0, distance = 0] = await target.evaluate((node) => [
      scrollY,
      node.getBoundingClientRect().top,
    ]);
    for (let frame = 1; frame <= SCROLL_FRAMES; frame++) {
      const eased = (1 - Math.cos((Math.PI * frame) / SCROLL_FRAMES)) / 2;
      await this.#page.evaluate((top) => scrollTo(0, top), from + (distance - margin) * eased);
      await this.hold(0);
    }
  }

  async savePoster(file: string): Promise<void> {
    saveWebp(await this.#page.screenshot({ animations: 'disabled' }), file);
  }

  /** Writes `name`.mp4 and its captions, `name`.vtt. */
  save(name: string): void {
    const encoding = ['-c:v', 'libx264', '-preset', 'slow', '-crf', '28', '-pix_fmt', 'yuv420p'];
    ffmpeg(Buffer.concat(this.#frames), [...encoding, '-movflags', '+faststart', `${name}.mp4`]);

    const stamp = (frame: number) => new Date((frame / FPS) * 1000).toISOString().slice(14, 23);
    const cues = this.#captions.map(({ from, text }, index) => {
      const to = this.#captions[index + 1]?.from ?? this.#frames.length;
      return `${stamp(from)} --> ${stamp(to)}\n${text}\n`;
    });
    writeFileSync(`${name}.vtt`, ['WEBVTT\n', ...cues].join('\n'));
  }
}

export function saveWebp(picture: Buffer, file: string, quality = 60): void {
  ffmpeg(picture, ['-quality', String(quality), file]);
}

function ffmpeg(pictures: Buffer, output: string[]): void {
  if (!findOnPath('ffmpeg')) throw new SetupError('Making the assets needs ffmpeg on PATH.');
  const input = ['-f', 'image2pipe', '-framerate', String(FPS), '-i', '-'];
  execFileSync('ffmpeg', ['-y', '-loglevel', 'error', ...input, ...output], { input: pictures });
}
