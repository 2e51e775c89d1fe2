const ADMIN_ONLY = /\/src\/(features\/admin|domain\/(admin|webhooks))\//;
const ADMINS_COPY = '?admin';

interface Resolver {
  resolve: (id: string, importer: string) => Promise<{ id: string } | null>;
}

/**
 * Gives the admin area a copy of zod of its own. The bundler cannot split a module, so every form's
 * page would otherwise carry each kind of schema that any admin tab uses. Copies of zod work together.
 */
export const adminsZod = {
  name: 'admins-zod',
  apply: 'build' as const,
  enforce: 'pre' as const,
  applyToEnvironment: ({ name }: { name: string }) => name === 'client',
  resolveId: {
    filter: { id: /^(zod\/mini|\..*\.js)$/ },
    async handler(this: Resolver, id: string, importer = '') {
      const isWanted =
        id === 'zod/mini' ? ADMIN_ONLY.test(importer) : importer.endsWith(ADMINS_COPY);
      const found = isWanted && (await this.resolve(id, importer.replace(ADMINS_COPY, '')));
      return found ? { ...found, id: found.id + ADMINS_COPY } : null;
    },
  },
};
