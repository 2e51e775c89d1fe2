import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useSignals } from '@preact/signals-react/runtime';
import { useState } from 'react';
import type { MailTopic } from '../../../domain/team/mail-topics.ts';
import { isManager } from '../../../domain/team/member.ts';
import type { Workspace } from '../../../domain/team/workspace.ts';
import { setMyMail } from '../../api/my-mail.ts';
import { membership, refresh } from '../../sync/membership.ts';
import { pushState } from '../../sync/push.ts';
import { explainFailure } from '../../words/failures.ts';

type Choices = Partial<Record<MailTopic, boolean>>;

const LABELS: Record<MailTopic, () => string> = {
  allergens: () => t`Allergen changes`,
  reminder: () => t`My lesson reminders`,
  nudge: () => t`Reminders from a manager`,
  weekly: () => t`Who is ready, each Monday`,
};

export function MyMail() {
  useSignals();
  const held = membership.value;
  return held.is === 'member' && <MailChoices member={held.workspace.member} />;
}

function OnlyWay({ isStopped }: { isStopped: boolean }) {
  useSignals();
  const { is } = pushState.value;
  return (
    <div aria-live="polite">
      {isStopped && is !== 'on' && is !== 'checking' ? (
        <p className="notice error">
          {t`Unless notifications are on for one of your devices, you are not told when an allergen changes, and your managers can see that. Turn on these emails or notifications.`}
        </p>
      ) : (
        <p className="small">
          {t`Without notifications, this is your only way of hearing that an allergen has changed.`}
        </p>
      )}
    </div>
  );
}

function MailChoices({ member }: Pick<Workspace, 'member'>) {
  const [saving, setSaving] = useState<Choices>({});
  const [outcome, setOutcome] = useState<{ failure?: string }>();
  const { email } = member;

  async function choose(topic: MailTopic, isWanted: boolean) {
    if (saving[topic] !== undefined) return;
    setOutcome(undefined);
    setSaving((others) => ({ ...others, [topic]: isWanted }));
    try {
      await setMyMail(topic, isWanted);
      await refresh();
      setOutcome({});
    } catch (error) {
      setOutcome({ failure: explainFailure(error) });
    }
    setSaving((others) => ({ ...others, [topic]: undefined }));
  }

  const choice = (topic: MailTopic) => (
    <label className="checkbox">
      <input
        type="checkbox"
        checked={saving[topic] ?? !member.stoppedMail.includes(topic)}
        onChange={(event) => void choose(topic, event.target.checked)}
      />
      {LABELS[topic]()}
    </label>
  );

  return (
    <section className="part stack">
      <h2>
        <Trans>Emails</Trans>
      </h2>
      <p>
        <Trans>They go to {email}.</Trans>
      </p>
      <fieldset className="field">
        <legend className="field-label">
          <Trans>When notifications are off</Trans>
        </legend>
        {choice('allergens')}
        <OnlyWay isStopped={member.stoppedMail.includes('allergens')} />
        {choice('reminder')}
        {choice('nudge')}
      </fieldset>
      {isManager(member) && (
        <fieldset className="field">
          <legend className="field-label">
            <Trans>About your team</Trans>
          </legend>
          {choice('weekly')}
        </fieldset>
      )}
      {outcome?.failure && (
        <p role="alert" className="notice error">
          {outcome.failure}
        </p>
      )}
      <p role="status" className="small">
        {outcome && !outcome.failure && t`Saved.`}
      </p>
    </section>
  );
}
