// What the macros call: see lingui.config.mjs. Lingui looks for tags and for escapes such as \x41
// after it has put a message's values in, so without this a user's text would not stay text.
import { i18n as lingui, type MessageDescriptor } from '@lingui/core';
import { Trans as LinguiTrans, type TransProps } from '@lingui/react';

function guarded(values: Record<string, unknown> = {}, guard: (text: string) => unknown) {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string' && /[<\\]/.test(value) ? guard(value) : value,
    ]),
  );
}

export const i18n = {
  _: (message: MessageDescriptor) =>
    lingui._({
      ...message,
      values: guarded(message.values, (text) => text.replaceAll('\\', '\\x5c')),
    }),
};

export function Trans(props: TransProps) {
  return (
    <LinguiTrans
      {...props}
      values={guarded(props.values, (text) => (
        <>{text}</>
      ))}
    />
  );
}
