import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { ApiError, callApi } from '../../lib/http.ts';
import { StoreError } from '../../lib/query-result.ts';
import { accessToken } from '../../lib/session.ts';
import { refreshAccess } from './access.ts';

const NOT_ALLOWED = /^(42501|PGRST30\d)$/;

/** A refusal may mean that the session ended or the admin was removed, so the guard asks again. */
function onError(error: Error): void {
  const refused =
    (error instanceof StoreError && NOT_ALLOWED.test(error.code)) ||
    (error instanceof ApiError && [401, 403].includes(error.status));
  if (refused) void refreshAccess();
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError }),
  // Most changes show in several places, and there are never many queries on screen.
  mutationCache: new MutationCache({
    onError,
    onSettled: () => void queryClient.invalidateQueries(),
  }),
  defaultOptions: {
    // Offline, a request should fail and say so, not wait in silence.
    queries: { retry: false, networkMode: 'always', staleTime: 5000 },
    mutations: { networkMode: 'always' },
  },
});

export async function callAdminApi(path: string, body?: unknown): Promise<unknown> {
  const response = await callApi(`admin/${path}`, body, {
    Authorization: `Bearer ${await accessToken()}`,
  });
  return response.json();
}
