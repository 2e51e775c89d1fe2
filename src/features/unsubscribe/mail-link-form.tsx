import { useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { ApiError, callApi } from '../../lib/http.ts';
import { FormActions } from '../../ui/form-actions.tsx';
import { useForm } from '../../ui/use-form.ts';

const noFields = z.object({});

interface Props {
  /** Is posted the page's own query. */
  route: string;
  label: string;
  busyLabel: string;
  /** What to do about a link that is refused. */
  remedy: string;
  failure: string;
  success: string;
  children: ReactNode;
}

/** Does what a mail's link stands for at the press of a button, since scanners open links. */
export function MailLinkForm({ route, remedy, failure, success, children, ...labels }: Props) {
  const [done, setDone] = useState(false);
  const form = useForm({
    schema: noFields,
    failure: (error) =>
      error instanceof ApiError && error.status === 400 ? `${error.message} ${remedy}` : failure,
    async send() {
      await callApi(`${route}${location.search}`, {});
      setDone(true);
    },
  });

  if (done)
    return (
      <p role="status" className="notice success">
        {success}
      </p>
    );

  return (
    <form {...form.props} className="stack form">
      <p>{children}</p>
      <FormActions form={form} {...labels} />
    </form>
  );
}
