// The sheet for a family's own rules.
import type { DescribedRules } from "../contract";

export const RuleSheet = ({ name, sheet, picture }: DescribedRules) => (
  <>
    <h2>{name}</h2>
    <div class="ct-rule-sheet">
      {/* The engine draws it, from nothing that was typed. */}
      <div dangerouslySetInnerHTML={{ __html: picture }} />
      {sheet.map(({ title, lines }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ul>
            {lines.map(({ text, points }) => (
              <li key={text}>
                {text}
                {points > 0 && (
                  <>
                    : <b>{points}</b>
                  </>
                )}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  </>
);
