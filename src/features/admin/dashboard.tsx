import { lazy, Suspense, useEffect } from 'react';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { loadChunk } from '../../lib/chunk-failure.ts';
import { site } from '../../site.ts';
import { AlertsNotice } from './alerts/alerts-notice.tsx';
import { AlertsTab } from './alerts/alerts-tab.tsx';
import { PublishingNotice } from './blog/publishing-notice.tsx';
import { CompaniesTab } from './companies-tab.tsx';
import { FunnelTab } from './funnel/funnel-tab.tsx';
import { AssessmentsTab } from './leads/assessments-tab.tsx';
import { DataRequestsTab } from './leads/data-requests-tab.tsx';
import { LeadsTab } from './leads/leads-tab.tsx';
import { UsersTab } from './leads/users-tab.tsx';
import { CouponTab } from './mail/coupon-tab.tsx';
import { MailTab, StuckMailNotice } from './mail/mail-tab.tsx';
import { Summary } from './summary/summary.tsx';
import { TABS } from './tabs.ts';
import { FailingWebhooksNotice } from './webhooks/failing-notice.tsx';
import { WebhooksTab } from './webhooks/webhooks-tab.tsx';

// The editor brings the Markdown renderer, which the morning's look at the leads does not need.
const BlogTab = lazy(async () => ({
  default: (await loadChunk(import('./blog/blog-tab.tsx'))).BlogTab,
}));

export function Dashboard() {
  const [path] = useLocation();
  const current = TABS.find(({ id }) => path.replace(/\/$/, '') === `/${id}`);

  useEffect(() => {
    document.title = `${current?.label ?? 'Admin'} | ${site.name}`;
  }, [current]);

  return (
    <div className="wrap admin stack">
      <header className="admin-header">
        <h1>Admin</h1>
        <nav aria-label="Admin">
          {TABS.map((tab) => (
            <Link
              key={tab.id}
              href={`/${tab.id}`}
              aria-current={tab === current ? 'page' : undefined}
            >
              {tab.label}
            </Link>
          ))}
        </nav>
      </header>
      {current?.id !== 'mail' && <StuckMailNotice />}
      {current?.id !== 'webhooks' && <FailingWebhooksNotice />}
      {current?.id !== 'alerts' && <AlertsNotice />}
      <PublishingNotice detailed={current?.id === 'blog'} />
      {(current?.id === 'assessments' || current?.id === 'users') && <Summary />}
      <Suspense fallback={<p role="status">Loading...</p>}>
        <Switch>
          <Route path="/assessments" component={AssessmentsTab} />
          <Route path="/users" component={UsersTab} />
          <Route path="/blog">
            <BlogTab />
          </Route>
          <Route path="/companies" component={CompaniesTab} />
          <Route path="/mail" component={MailTab} />
          <Route path="/coupon" component={CouponTab} />
          <Route path="/leads" component={LeadsTab} />
          <Route path="/funnel" component={FunnelTab} />
          <Route path="/alerts" component={AlertsTab} />
          <Route path="/webhooks" component={WebhooksTab} />
          <Route path="/privacy" component={DataRequestsTab} />
          <Redirect to="/assessments" replace />
        </Switch>
      </Suspense>
    </div>
  );
}
