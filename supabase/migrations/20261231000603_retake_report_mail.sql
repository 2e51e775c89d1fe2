-- A retake's report mail compares it with the earlier scores, for as long as those are kept.
create function private.note_earlier_scores() returns trigger
language plpgsql set search_path = '' as $$
begin
  update public.outbox
  set payload = payload || jsonb_build_object('earlierScores', (select scores from public.assessments where id = new.retake_of))
  -- A sender locks the mail before its assessment, so waiting for one could deadlock.
  where id = (select id from public.outbox where id = new.mail_id and status <> 'sent' for no key update skip locked);
  return null;
end;
$$;

create trigger note_earlier_scores after insert on public.assessments
for each row when (new.retake_of is not null) execute function private.note_earlier_scores();

create trigger forget_earlier_scores after update of retake_of on public.assessments
for each row when (new.retake_of is null) execute function private.note_earlier_scores();

revoke execute on function private.note_earlier_scores from public;
