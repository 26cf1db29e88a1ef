format: jb-book
root: book/index
meta:
  # Each course's page for printing, and its parts. Its chapters are numbered, and "Next" goes through them.
  courses:
    book/print: [Norwegian Casino, Get better, Take it apart, The story]
    book/print-american: [American Cassino, American variants]
    book/print-nordic: [Nordic variants, The forms side by side]
parts:
  - chapters:
      - file: book/learn
      - file: book/tools/play
      - file: book/tools/practice
      - file: book/rules
  - caption: Norwegian Casino
    chapters:
      - file: book/norwegian/deal
      - file: book/norwegian/values
      - file: book/norwegian/capturing
      - file: book/norwegian/builds
      - file: book/norwegian/doubles
      - file: book/norwegian/sweeps
      - file: book/norwegian/scoring
      - file: book/norwegian/first-round
      - file: book/norwegian/more-players
      - file: book/norwegian/whole-round
      - file: book/reference/mishaps
  - caption: Get better
    chapters:
      - file: book/skills/every-capture
      - file: book/skills/last-deal
      - file: book/strategy/cards
      - file: book/strategy/builds
  - caption: Take it apart
    chapters:
      - file: book/skills/python
      - file: book/skills/players
  - caption: The story
    chapters:
      - file: book/reference/history
      - file: book/reference/sources
  - caption: American Cassino
    chapters:
      - file: book/american/values
      - file: book/american/capturing
      - file: book/american/builds
      - file: book/american/scoring
  - caption: American variants
    chapters:
      - file: book/forms/royal
      - file: book/forms/spade
      - file: book/forms/draw
      - file: book/forms/partnership
  - caption: Nordic variants
    chapters:
      - file: book/forms/swedish
      - file: book/forms/finnish
  - caption: The forms side by side
    chapters:
      - file: book/forms/compare
  - caption: With real cards
    chapters:
      - file: book/tools/try
      - file: book/tools/score-pad
      - file: book/tools/house-rules
  - caption: For teachers
    chapters:
      - file: book/teach/guide
      - file: book/teach/week-1
      - file: book/teach/week-2
      - file: book/teach/week-3
      - file: book/teach/results
      - file: book/teach/publishing
  - caption: For the school
    chapters:
      - file: book/teach/privacy
      - file: book/teach/accessibility
  - caption: Reference
    chapters:
      - file: book/reference/rulings
      - file: book/reference/more-rulings
      - file: book/reference/glossary
