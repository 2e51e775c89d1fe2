create index outbox_by_age on public.outbox (created_at);
create index form_receipts_by_age on public.form_receipts (created_at);

-- The periods come from src/domain/retention.ts, which the legal pages quote.
create function public.enforce_retention(lead_months integer, log_days integer) returns void
language sql security definer set search_path = '' as $$
  delete from public.assessments where created_at < now() - make_interval(months => lead_months);
  delete from public.early_adopters where created_at < now() - make_interval(months => lead_months);
  delete from public.outbox where created_at < now() - make_interval(days => log_days);
  delete from public.form_receipts where created_at < now() - make_interval(days => log_days);
  delete from public.activity_log where created_at < now() - make_interval(days => log_days);
$$;

revoke execute on function public.enforce_retention from public, anon, authenticated;
grant execute on function public.enforce_retention to service_role;
