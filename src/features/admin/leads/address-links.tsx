import { Link } from 'wouter';

export function MailLink({ email, className }: { email: string; className?: string }) {
  return (
    <a className={className} href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>
      {email}
    </a>
  );
}

export function DataRequestLink({ email }: { email: string }) {
  return (
    <Link className="text-button" href={`/privacy?email=${encodeURIComponent(email)}`}>
      Export or erase this person
    </Link>
  );
}
