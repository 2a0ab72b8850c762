import pytest

pytest.register_assert_rewrite("release.promises")
