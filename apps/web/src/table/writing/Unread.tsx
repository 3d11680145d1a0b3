/** A count of unread posts. An @ says that one of them is meant for the reader. */
export const Unread = ({ count, called }: { count: number; called?: boolean }) =>
  count > 0 ? (
    <b class="tag bad unread">
      <span class="unseen">, unread{called && ' and mentioning you'}: </span>
      {called && <span aria-hidden="true">@</span>}
      {count > 99 ? '99+' : count}
    </b>
  ) : null;
