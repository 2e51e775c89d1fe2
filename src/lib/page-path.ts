/** A page's route. During a build its pathname is the file's, such as /about.html. */
export function pagePath(url: URL): string {
  return url.pathname.replace(/(\/index)?\.html$/, '').replace(/\/$/, '') || '/';
}
