/** npm never packs these two, so they travel under other names. Each is mapped to its stand-in. */
export const PACKAGE_EXTRAS = {
  'package-lock.json': '.package/lockfile.json',
  '.gitignore': '.package/gitignore',
};
