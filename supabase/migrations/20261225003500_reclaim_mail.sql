-- Requeues a mail and hands it to the caller. It is one transaction, or the sweep could take the
-- mail in between and leave the caller to report the previous attempt's failure.
create function public.reclaim_mail(mail_id uuid) returns setof public.outbox
language plpgsql security definer set search_path = '' as $$
begin
  perform public.requeue_mail(mail_id);
  return query select * from public.claim_mail(1, mail_id);
end;
$$;

revoke execute on function public.reclaim_mail from public, anon, authenticated;
grant execute on function public.reclaim_mail to service_role;
