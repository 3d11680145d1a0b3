import { Button } from './Button.tsx';

export interface PagerProps {
  /** What is listed, for a screen reader. */
  of: string;
  error?: Error;
  /** Each is left out where the list ends. */
  newer?(): void;
  older?(): void;
}

/** The way through a long list that shows its latest page first. */
export const Pager = ({ of, error, newer, older }: PagerProps) => (
  <>
    {error && (
      <p class="warning" role="alert">
        The {of} could not be fetched just now.
      </p>
    )}
    {(newer || older) && (
      <div class="row spread">
        <Button icon="previous" label={`Newer ${of}`} disabled={!newer} onClick={newer}>
          Newer
        </Button>
        <Button icon="next" label={`Older ${of}`} disabled={!older} onClick={older}>
          Older
        </Button>
      </div>
    )}
  </>
);
