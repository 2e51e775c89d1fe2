import { t } from '@lingui/core/macro';
import { Suspense, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { site } from '../../site.ts';
import { Logo } from '../../ui/logo.tsx';
import { Loading } from './screen.tsx';

export type Tab = readonly [href: string, label: string];

interface Props {
  /** Beside the logo, in place of the product's name. */
  heading?: ReactNode;
  tabs?: Tab[];
  children: ReactNode;
}

export function Frame({ heading, tabs, children }: Props) {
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
          {tabs && <Tabs label={t`Trainer`} className="trainer-tabs" tabs={tabs} />}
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
  const [path] = useLocation();
  return (
    <nav aria-label={label} className={className}>
      {tabs.map(([href, text]) => (
        <Link
          key={href}
          href={href}
          aria-current={`${path}/`.startsWith(`${href}/`) ? 'page' : undefined}
        >
          {text}
        </Link>
      ))}
    </nav>
  );
}
