from folkways.udfs import lockstep


def counted(name, pauses, log):
    for _ in range(pauses):
        log.append(name)
        yield
    return {"name": name}


def test_steps_alternate_and_rows_keep_their_order():
    log = []
    work = [(counted("a", 3, log), 1), ({"name": "ready"}, 0), (counted("b", 2, log), 1), (counted("c", 0, log), 1)]
    assert [row["name"] for row in lockstep.in_lockstep(work)] == ["a", "ready", "b", "c"]
    assert "".join(log) == "ababa"


def test_a_large_record_is_finished_before_the_next_is_begun():
    log = []
    work = [(counted(name, 2, log), lockstep.GROUP_CHARACTERS + 1) for name in "ab"]
    assert len(list(lockstep.in_lockstep(work))) == 2
    assert "".join(log) == "aabb"
