import { t } from '@lingui/core/macro';
import { Suspense, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { site } from '../../site.ts';
import { Logo } from '../../ui/logo.tsx';
import { Loading } from './screen.tsx';

export type Tab = readonly [href: string, label: string, isUnread?: boolean];

interface Props {
  /** Beside the logo, in place of the product's name. */
  heading?: ReactNode;
  tabs?: Tab[];
  /** Where the tabs have no room for Account, these lead to it from the corner. */
  initials?: string;
  /** At the bar's end, where there are no tabs. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Frame({ heading, tabs, initials, aside, children }: Props) {
  return (
    <div className="trainer">
      <header className="trainer-bar screen-only">
        <div className="wrap">
          {heading ? (
            <div className="trainer-brand">
              <Logo size={28} />
              {heading}
            </div>
          ) : (
            <a className="trainer-brand" href="/">
              <Logo size={28} />
              <span>{site.name}</span>
            </a>
          )}
          {tabs && (
            <nav aria-label={t`Trainer`} className="trainer-nav">
              <div className="trainer-tabs">
                <TabLinks tabs={tabs} />
              </div>
              {initials && <AccountLink initials={initials} />}
            </nav>
          )}
          {aside}
        </div>
      </header>
      <main>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </main>
    </div>
  );
}

export function Tabs({
  label,
  className,
  tabs,
}: {
  label: string;
  className: string;
  tabs: Tab[];
}) {
  return (
    <nav aria-label={label} className={className}>
      <TabLinks tabs={tabs} />
    </nav>
  );
}

const currentAt = (path: string, href: string) =>
  `${path}/`.startsWith(`${href}/`) ? 'page' : undefined;

function TabLinks({ tabs }: { tabs: Tab[] }) {
  const [path] = useLocation();
  return tabs.map(([href, label, isUnread]) => (
    <Link
      key={href}
      href={href}
      aria-current={currentAt(path, href)}
      aria-label={isUnread ? t`${label}, unread` : undefined}
    >
      {isUnread ? <span className="unread">{label}</span> : label}
    </Link>
  ));
}

function AccountLink({ initials }: { initials: string }) {
  const [path] = useLocation();
  return (
    <Link
      className="avatar"
      href="/account"
      title={t`Account`}
      aria-label={t`Account`}
      aria-current={currentAt(path, '/account')}
      data-initials={initials}
    />
  );
}
