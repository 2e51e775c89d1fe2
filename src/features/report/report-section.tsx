import type { ReactNode } from 'react';

interface Props {
  title: string;
  intro?: ReactNode;
  children: ReactNode;
}

export function ReportSection({ title, intro, children }: Props) {
  return (
    <section className="report-section">
      <header>
        <h2>{title}</h2>
        {intro && <p className="small">{intro}</p>}
      </header>
      <div className="stack">{children}</div>
    </section>
  );
}
