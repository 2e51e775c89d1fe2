import { site } from '../site.ts';

export function organization(origin: URL | undefined) {
  return {
    '@type': 'Organization',
    name: site.name,
    url: new URL('/', origin),
    logo: new URL('/share/icon.png', origin),
    // A network's home page is only a stand-in for a profile.
    sameAs: Object.values(site.social).filter((address) => new URL(address).pathname !== '/'),
  };
}

export function breadcrumbs(origin: URL | undefined, ...trail: [name: string, path: string][]) {
  return {
    '@type': 'BreadcrumbList',
    itemListElement: [['Home', '/'] as const, ...trail].map(([name, path], index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name,
      item: new URL(path, origin),
    })),
  };
}
