/** A name on a plate. One that is too long for its line is set smaller, and wraps only when it can shrink no more. */
export const PlateName = ({ name }: { name: string }) => (
  <span class="stage-name" style={{ '--letters': name.length }}>
    <bdi>{name}</bdi>
  </span>
);
