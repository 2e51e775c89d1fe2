import type { Connection } from '@supabase/lite';
import { CompiledQuery, type QueryExecutorProvider } from 'kysely';

interface Caller {
  auth?: { role?: string; uid?: string; jwt?: object };
  storage?: { operation?: string };
}

interface Call {
  method: string;
  path: string;
  requestHeaders?: object;
}

function setLocally(transaction: QueryExecutorProvider, settings: Record<string, string>) {
  const calls = Object.keys(settings).map(
    (name, index) => `set_config('${name}', $${index + 1}, true)`,
  );
  return transaction
    .getExecutor()
    .executeQuery(CompiledQuery.raw(`select ${calls.join(', ')}`, Object.values(settings)));
}

/**
 * The embedded Supabase tells the database who is calling in ten statements, a fifth of the cost of
 * a request. These replace two of its private methods, and a test holds them to the same settings.
 */
export function withBatchedSettings<Opened extends Connection>(connection: Opened): Opened {
  return Object.assign(connection, {
    applyJwtSessionContext(transaction: QueryExecutorProvider, { auth, storage }: Caller) {
      const role = auth?.role || 'anon';
      return setLocally(transaction, {
        role,
        'request.jwt.claim.sub': auth?.uid ?? '',
        'request.jwt.claim.role': role,
        'storage.operation': storage?.operation ?? '',
        ...(auth?.jwt && { 'request.jwt.claims': JSON.stringify(auth.jwt) }),
      });
    },

    applyRpcRequestGucs: (transaction: QueryExecutorProvider, call: Call) =>
      setLocally(transaction, {
        'response.status': '',
        'response.headers': '',
        'request.method': call.method,
        'request.path': call.path,
        'request.headers': JSON.stringify(call.requestHeaders ?? {}),
      }),
  });
}
