from casino_tutor.classroom.sets import EXTRAS, generated_at


def generated_for(assignment, seat):
    """A seat's puzzles, then `EXTRAS` more for those who finish early."""
    count = assignment.length + EXTRAS if assignment.themes else 0
    return [generated_at(assignment, seat, at) for at in range(count)]
