import { readdirSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import type { Config } from '@netlify/functions';
import type { FunctionContext, Handler } from '../../netlify/lib/endpoint.ts';
import { HOST } from './listen.ts';

interface FunctionModule {
  default: Handler;
  config: Config;
}

const FOLDER = path.resolve('netlify/functions');

type ImportModule = (url: string) => Promise<unknown>;

async function importFunctions(importModule: ImportModule = (url) => import(url)) {
  const urls = readdirSync(FOLDER).map((file) => pathToFileURL(path.join(FOLDER, file)).href);
  return (await Promise.all(urls.map((url) => importModule(url)))) as FunctionModule[];
}

/** Every path that a function claims, in each of its spellings. */
export async function functionRoutes(): Promise<string[]> {
  return (await importFunctions()).flatMap(({ config }) => config.path ?? []);
}

/** Runs the modules that Netlify runs, by the routes and schedules in their own `config`. */
export class FunctionHost {
  #modules: FunctionModule[] = [];
  readonly #background = new Set<Promise<unknown>>();

  async load(importModule?: ImportModule): Promise<void> {
    this.#modules = await importFunctions(importModule);
  }

  /** Answers the request if a function has its path, and says whether one did. */
  handle(pathname: string, request: IncomingMessage, response: ServerResponse): boolean {
    const match = this.#modules.find(({ config }) =>
      [config.path].flat().some((route) => route === pathname),
    );
    if (!match) return false;

    const context = this.#context(request.socket.remoteAddress ?? HOST);
    const listener = getRequestListener((webRequest) => match.default(webRequest, context), {
      overrideGlobalObjects: false,
    });
    void listener(request, response);
    return true;
  }

  /** Runs the scheduled functions now and after every pause. Returns what stops them. */
  schedule(pauseSeconds: number): () => void {
    let timer: NodeJS.Timeout | undefined;
    let stopped = false;
    const tick = async () => {
      const runs = this.#modules
        .filter(({ config }) => config.schedule)
        .map((scheduled) => scheduled.default(new Request(`http://${HOST}`), this.#context(HOST)));
      await this.#track(Promise.all(runs));
      if (!stopped) timer = setTimeout(() => void tick(), pauseSeconds * 1000);
    };
    void tick();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }

  /** Waits for work that outlived its response, such as a mail on its way. */
  async settle(): Promise<void> {
    await Promise.all(this.#background);
  }

  #context(ip: string): FunctionContext {
    return { ip, waitUntil: (work) => void this.#track(work) };
  }

  #track(work: Promise<unknown>): Promise<unknown> {
    const tracked = work.catch(console.error).finally(() => this.#background.delete(tracked));
    this.#background.add(tracked);
    return tracked;
  }
}
