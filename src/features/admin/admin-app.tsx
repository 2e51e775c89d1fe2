import { useSignals } from '@preact/signals-react/runtime';
import { QueryClientProvider } from '@tanstack/react-query';
import { useEffect } from 'react';
import { Router } from 'wouter';
import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { access, refreshAccess, watchAccess } from './access.ts';
import { Dashboard } from './dashboard.tsx';
import { queryClient } from './queries.ts';
import './admin.css';

function Guard({ base }: { base: string }) {
  useSignals();
  useEffect(() => watchAccess(), []);

  switch (access.value) {
    case 'unknown':
      return null;
    case 'unreachable':
      return (
        <div className="wrap narrow page stack">
          <h1>We couldn’t check your sign-in.</h1>
          <p role="alert" className="lede">
            The server did not answer.
          </p>
          <p>
            <button type="button" className="button" onClick={() => void refreshAccess()}>
              Try again
            </button>
          </p>
        </div>
      );
    case 'no-access':
      return (
        <div className="wrap narrow page stack">
          <h1>No access</h1>
          <p className="lede">This account is not an admin. Sign out to use another.</p>
        </div>
      );
    case 'admin':
      return (
        <QueryClientProvider client={queryClient}>
          <Router base={base}>
            <Dashboard />
          </Router>
        </QueryClientProvider>
      );
  }
}

export const AdminApp = withErrorBoundary(Guard);
