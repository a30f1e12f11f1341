from decuda.api.table import ApiTable, Kind


def test_every_row_is_found_by_a_table_that_has_read_nothing_yet():
    last_of_each_family = {row.family: row for row in ApiTable()}
    assert len(last_of_each_family) > 10
    for row in last_of_each_family.values():
        assert ApiTable().known_among({row.name, "nobodys"}) == {row.name}
        assert ApiTable()[row.name] == row


def test_the_users_row_outlasts_a_file_that_is_read_later(tmp_path):
    (tmp_path / "map").write_text("cublasSgemm type mine - - -")
    assert [row.kind for row in ApiTable((str(tmp_path / "map"),)) if row.name == "cublasSgemm"] == [
        Kind.TYPE
    ]
