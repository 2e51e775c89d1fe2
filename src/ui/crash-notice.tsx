/** Works without React in the browser too: `href=""` reloads the page. */
export function CrashNotice({ reason }: { reason: string }) {
  return (
    <div className="wrap narrow page stack" role="alert">
      <h2>Unexpected Application Error!</h2>
      <p className="notice error">{reason}</p>
      <div className="cluster">
        <a className="button" href="">
          Reload this page
        </a>
        <a className="button secondary" href="/">
          Back to homepage
        </a>
      </div>
    </div>
  );
}
