import { t } from '@lingui/core/macro';
import type { LearnerState } from '../../../domain/training/learner-state.ts';
import type { Stage } from '../../../domain/training/stage-defaults.ts';
import { StagePath } from '../../ui/stage-path.tsx';
import { stageName } from '../../words/stages.ts';
import { Milestone } from '../../ui/milestone.tsx';

interface Props {
  stage: Stage;
  learner: LearnerState;
  onDone: () => void;
}

export function StageReached({ stage, learner: { track, stages }, onDone }: Props) {
  const actions = (
    <button type="button" className="button" onClick={onDone}>
      {t`Continue`}
    </button>
  );
  return (
    <Milestone title={stageName(track, stage)} actions={actions} isGrand>
      <p className="lede">
        {stage === 1
          ? t`You made it. You know what you need to work a shift.`
          : t`You made it. That is another stage behind you.`}
      </p>
      <p>{t`Ask your manager for five questions in person, and they can sign it off.`}</p>
      <StagePath track={track} stages={stages} />
    </Milestone>
  );
}
