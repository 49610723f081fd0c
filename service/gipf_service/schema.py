# Generated from rules.proto by `make generate`. Do not edit.
"""The fields of each message, the values of each enum, and the routes of each call."""

from typing import Literal, NamedTuple


class Field(NamedTuple):
    name: str
    json_name: str
    number: int
    type: str  # a scalar's, an enum's or a message's name; for a map, that of its values
    label: Literal["plain", "optional", "repeated", "map"]


class Route(NamedTuple):
    get: str = ""
    post: str = ""
    media_type: str = ""  # if set, the reply's only field is sent instead of JSON


ROUTES: dict[str, Route] = {
    'ListGames': Route('/v1/games', '', ''),
    'GetGame': Route('/v1/games/{game}', '', ''),
    'NewGame': Route('', '/v1/new', ''),
    'GetState': Route('/v1/state', '/v1/state', ''),
    'ListLegalMoves': Route('/v1/legal-moves', '/v1/legal-moves', ''),
    'GetStatus': Route('/v1/status', '/v1/status', ''),
    'Apply': Route('', '/v1/apply', ''),
    'Replay': Route('', '/v1/replay', ''),
    'Compose': Route('', '/v1/compose', ''),
    'Perft': Route('', '/v1/perft', ''),
    'Suggest': Route('/v1/suggest', '/v1/suggest', ''),
    'Render': Route('/v1/render.svg', '', 'image/svg+xml'),
    'Batch': Route('', '/v1/batch', ''),
}

ENUMS: dict[str, dict[str, int]] = {
    'Player': {'PLAYER_UNSPECIFIED': 0, 'PLAYER_FIRST': 1, 'PLAYER_SECOND': 2},
    'Outcome': {'OUTCOME_UNSPECIFIED': 0, 'OUTCOME_ONGOING': 1, 'OUTCOME_FIRST_WINS': 2, 'OUTCOME_SECOND_WINS': 3, 'OUTCOME_DRAW': 4},
    'View': {'VIEW_UNSPECIFIED': 0, 'VIEW_FULL': 1, 'VIEW_BOARD': 2, 'VIEW_MOVES': 3, 'VIEW_BASIC': 4},
    'SandState': {'SAND_STATE_UNSPECIFIED': 0, 'SAND_STATE_WAITING': 1, 'SAND_STATE_RUNNING': 2, 'SAND_STATE_EMPTY': 3},
    'EffectKind': {'EFFECT_KIND_UNSPECIFIED': 0, 'EFFECT_KIND_PLACED': 1, 'EFFECT_KIND_MOVED': 2, 'EFFECT_KIND_CHANGED': 3, 'EFFECT_KIND_REMOVED': 4, 'EFFECT_KIND_COUNTER': 5},
}

MESSAGES: dict[str, tuple[Field, ...]] = {
    'State': (
        Field('position', 'position', 1, 'string', 'plain'),
        Field('game', 'game', 2, 'string', 'plain'),
        Field('variant', 'variant', 3, 'string', 'plain'),
        Field('phase', 'phase', 4, 'string', 'plain'),
        Field('to_move', 'toMove', 5, 'Player', 'plain'),
        Field('status', 'status', 6, 'Status', 'plain'),
        Field('legal_moves', 'legalMoves', 7, 'string', 'repeated'),
        Field('moves', 'moves', 8, 'Move', 'repeated'),
        Field('next_steps', 'nextSteps', 9, 'string', 'repeated'),
        Field('pieces', 'pieces', 10, 'Piece', 'repeated'),
        Field('counters', 'counters', 11, 'Counter', 'repeated'),
        Field('facts', 'facts', 12, 'string', 'map'),
        Field('clock', 'clock', 13, 'Clock', 'optional'),
        Field('side_game', 'sideGame', 14, 'SideGame', 'optional'),
        Field('prompt', 'prompt', 15, 'string', 'plain'),
    ),
    'Status': (
        Field('outcome', 'outcome', 1, 'Outcome', 'plain'),
        Field('reason', 'reason', 2, 'string', 'plain'),
    ),
    'Piece': (
        Field('point', 'point', 1, 'string', 'plain'),
        Field('level', 'level', 2, 'int32', 'plain'),
        Field('kind', 'kind', 3, 'string', 'plain'),
        Field('owner', 'owner', 4, 'Player', 'plain'),
        Field('height', 'height', 5, 'int32', 'plain'),
        Field('contains', 'contains', 6, 'string', 'repeated'),
        Field('other_points', 'otherPoints', 7, 'string', 'repeated'),
        Field('sand', 'sand', 8, 'Sand', 'optional'),
    ),
    'Sand': (
        Field('state', 'state', 1, 'SandState', 'plain'),
        Field('left_ms', 'leftMs', 2, 'int32', 'plain'),
        Field('total_ms', 'totalMs', 3, 'int32', 'plain'),
    ),
    'Counter': (
        Field('id', 'id', 1, 'string', 'plain'),
        Field('owner', 'owner', 2, 'Player', 'plain'),
        Field('value', 'value', 3, 'int32', 'optional'),
    ),
    'Clock': (
        Field('unlisted_moves', 'unlistedMoves', 1, 'UnlistedMove', 'repeated'),
        Field('next_change_ms', 'nextChangeMs', 2, 'int32', 'optional'),
        Field('timer', 'timer', 3, 'Sand', 'optional'),
    ),
    'UnlistedMove': (
        Field('move', 'move', 1, 'string', 'plain'),
        Field('label', 'label', 2, 'string', 'plain'),
        Field('player', 'player', 3, 'Player', 'plain'),
        Field('takes_ms', 'takesMs', 4, 'bool', 'plain'),
    ),
    'SideGame': (
        Field('game', 'game', 1, 'string', 'plain'),
        Field('variant', 'variant', 2, 'string', 'plain'),
        Field('player', 'player', 3, 'Player', 'plain'),
        Field('won_move', 'wonMove', 4, 'string', 'plain'),
        Field('lost_move', 'lostMove', 5, 'string', 'plain'),
    ),
    'Move': (
        Field('move', 'move', 1, 'string', 'plain'),
        Field('kind', 'kind', 2, 'string', 'plain'),
        Field('steps', 'steps', 3, 'string', 'repeated'),
        Field('unordered_start', 'unorderedStart', 4, 'int32', 'plain'),
        Field('unordered_count', 'unorderedCount', 5, 'int32', 'plain'),
        Field('position', 'position', 6, 'string', 'plain'),
        Field('status', 'status', 7, 'Status', 'optional'),
    ),
    'Effect': (
        Field('kind', 'kind', 1, 'EffectKind', 'plain'),
        Field('group', 'group', 2, 'int32', 'plain'),
        Field('before', 'before', 3, 'Piece', 'optional'),
        Field('after', 'after', 4, 'Piece', 'optional'),
        Field('counter', 'counter', 5, 'CounterChange', 'optional'),
    ),
    'CounterChange': (
        Field('id', 'id', 1, 'string', 'plain'),
        Field('owner', 'owner', 2, 'Player', 'plain'),
        Field('before', 'before', 3, 'int32', 'plain'),
        Field('after', 'after', 4, 'int32', 'plain'),
    ),
    'Game': (
        Field('id', 'id', 1, 'string', 'plain'),
        Field('title', 'title', 2, 'string', 'plain'),
        Field('summary', 'summary', 3, 'string', 'plain'),
        Field('variants', 'variants', 4, 'Variant', 'repeated'),
        Field('options', 'options', 5, 'Option', 'repeated'),
    ),
    'Variant': (
        Field('id', 'id', 1, 'string', 'plain'),
        Field('description', 'description', 2, 'string', 'plain'),
    ),
    'Option': (
        Field('id', 'id', 1, 'string', 'plain'),
        Field('description', 'description', 2, 'string', 'plain'),
        Field('variants', 'variants', 3, 'string', 'repeated'),
        Field('values', 'values', 4, 'string', 'repeated'),
        Field('default_value', 'defaultValue', 5, 'string', 'plain'),
    ),
    'Term': (
        Field('id', 'id', 1, 'string', 'plain'),
        Field('label', 'label', 2, 'string', 'plain'),
    ),
    'Board': (
        Field('points', 'points', 1, 'Point', 'repeated'),
        Field('lines', 'lines', 2, 'Line', 'repeated'),
    ),
    'Point': (
        Field('name', 'name', 1, 'string', 'plain'),
        Field('q', 'q', 2, 'int32', 'plain'),
        Field('r', 'r', 3, 'int32', 'plain'),
        Field('x', 'x', 4, 'double', 'plain'),
        Field('y', 'y', 5, 'double', 'plain'),
        Field('tags', 'tags', 6, 'string', 'repeated'),
        Field('capacity', 'capacity', 7, 'int32', 'plain'),
    ),
    'Line': (
        Field('points', 'points', 1, 'string', 'repeated'),
    ),
    'PlayerInfo': (
        Field('player', 'player', 1, 'Player', 'plain'),
        Field('name', 'name', 2, 'string', 'plain'),
        Field('colour', 'colour', 3, 'string', 'plain'),
    ),
    'PieceKind': (
        Field('id', 'id', 1, 'string', 'plain'),
        Field('label', 'label', 2, 'string', 'plain'),
        Field('shape', 'shape', 3, 'string', 'plain'),
        Field('colour', 'colour', 4, 'string', 'plain'),
        Field('symbol', 'symbol', 5, 'string', 'plain'),
        Field('footprint', 'footprint', 6, 'Offset', 'repeated'),
    ),
    'Offset': (
        Field('q', 'q', 1, 'int32', 'plain'),
        Field('r', 'r', 2, 'int32', 'plain'),
    ),
    'CounterInfo': (
        Field('id', 'id', 1, 'string', 'plain'),
        Field('label', 'label', 2, 'string', 'plain'),
        Field('piece_kind', 'pieceKind', 3, 'string', 'plain'),
        Field('shared', 'shared', 4, 'bool', 'plain'),
        Field('target', 'target', 5, 'int32', 'optional'),
    ),
    'FactInfo': (
        Field('id', 'id', 1, 'string', 'plain'),
        Field('label', 'label', 2, 'string', 'plain'),
        Field('values', 'values', 3, 'string', 'repeated'),
    ),
    'ListGamesRequest': (
        Field('language', 'language', 1, 'string', 'plain'),
    ),
    'ListGamesResponse': (
        Field('version', 'version', 1, 'string', 'plain'),
        Field('games', 'games', 2, 'Game', 'repeated'),
        Field('language', 'language', 3, 'string', 'plain'),
        Field('languages', 'languages', 4, 'string', 'repeated'),
    ),
    'GetGameRequest': (
        Field('game', 'game', 1, 'string', 'plain'),
        Field('variant', 'variant', 2, 'string', 'plain'),
        Field('language', 'language', 3, 'string', 'plain'),
    ),
    'GetGameResponse': (
        Field('id', 'id', 1, 'string', 'plain'),
        Field('title', 'title', 2, 'string', 'plain'),
        Field('summary', 'summary', 3, 'string', 'plain'),
        Field('variants', 'variants', 4, 'Variant', 'repeated'),
        Field('options', 'options', 5, 'Option', 'repeated'),
        Field('variant', 'variant', 6, 'string', 'plain'),
        Field('board', 'board', 7, 'Board', 'plain'),
        Field('players', 'players', 8, 'PlayerInfo', 'repeated'),
        Field('piece_kinds', 'pieceKinds', 9, 'PieceKind', 'repeated'),
        Field('counters', 'counters', 10, 'CounterInfo', 'repeated'),
        Field('facts', 'facts', 11, 'FactInfo', 'repeated'),
        Field('choices', 'choices', 12, 'Term', 'repeated'),
        Field('move_kinds', 'moveKinds', 13, 'Term', 'repeated'),
        Field('phases', 'phases', 14, 'Term', 'repeated'),
        Field('end_reasons', 'endReasons', 15, 'Term', 'repeated'),
        Field('rules', 'rules', 16, 'Term', 'repeated'),
        Field('language', 'language', 17, 'string', 'plain'),
        Field('goal', 'goal', 18, 'string', 'plain'),
        Field('how_to_play', 'howToPlay', 19, 'string', 'repeated'),
        Field('may_repeat', 'mayRepeat', 20, 'bool', 'plain'),
        Field('prompts', 'prompts', 21, 'Term', 'repeated'),
        Field('unlisted_moves', 'unlistedMoves', 22, 'Term', 'repeated'),
        Field('words', 'words', 23, 'Term', 'repeated'),
    ),
    'NewGameRequest': (
        Field('game', 'game', 1, 'string', 'plain'),
        Field('variant', 'variant', 2, 'string', 'plain'),
        Field('options', 'options', 3, 'string', 'map'),
        Field('seed', 'seed', 4, 'uint64', 'optional'),
        Field('view', 'view', 5, 'View', 'plain'),
        Field('details', 'details', 6, 'bool', 'plain'),
    ),
    'NewGameResponse': (
        Field('state', 'state', 1, 'State', 'plain'),
        Field('options', 'options', 2, 'string', 'map'),
    ),
    'GetStateRequest': (
        Field('position', 'position', 1, 'string', 'plain'),
        Field('view', 'view', 2, 'View', 'plain'),
        Field('details', 'details', 3, 'bool', 'plain'),
    ),
    'GetStateResponse': (
        Field('state', 'state', 1, 'State', 'plain'),
    ),
    'ListLegalMovesRequest': (
        Field('position', 'position', 1, 'string', 'plain'),
        Field('steps', 'steps', 2, 'string', 'repeated'),
        Field('limit', 'limit', 3, 'int32', 'optional'),
        Field('details', 'details', 4, 'bool', 'plain'),
        Field('successors', 'successors', 5, 'bool', 'plain'),
    ),
    'ListLegalMovesResponse': (
        Field('count', 'count', 1, 'int32', 'plain'),
        Field('legal_moves', 'legalMoves', 2, 'string', 'repeated'),
        Field('moves', 'moves', 3, 'Move', 'repeated'),
        Field('next_steps', 'nextSteps', 4, 'string', 'repeated'),
        Field('move', 'move', 5, 'string', 'plain'),
        Field('prompt', 'prompt', 6, 'string', 'plain'),
    ),
    'GetStatusRequest': (
        Field('position', 'position', 1, 'string', 'plain'),
    ),
    'GetStatusResponse': (
        Field('status', 'status', 1, 'Status', 'plain'),
        Field('to_move', 'toMove', 2, 'Player', 'plain'),
        Field('phase', 'phase', 3, 'string', 'plain'),
    ),
    'ApplyRequest': (
        Field('position', 'position', 1, 'string', 'plain'),
        Field('move', 'move', 2, 'string', 'plain'),
        Field('player', 'player', 3, 'Player', 'plain'),
        Field('view', 'view', 4, 'View', 'plain'),
        Field('details', 'details', 5, 'bool', 'plain'),
        Field('steps', 'steps', 6, 'string', 'repeated'),
    ),
    'ApplyResponse': (
        Field('state', 'state', 1, 'State', 'plain'),
        Field('move', 'move', 2, 'string', 'plain'),
        Field('effects', 'effects', 3, 'Effect', 'repeated'),
        Field('turn_ended', 'turnEnded', 4, 'bool', 'plain'),
    ),
    'ReplayRequest': (
        Field('moves', 'moves', 1, 'string', 'repeated'),
        Field('record', 'record', 2, 'string', 'plain'),
        Field('position', 'position', 3, 'string', 'plain'),
        Field('game', 'game', 4, 'string', 'plain'),
        Field('variant', 'variant', 5, 'string', 'plain'),
        Field('options', 'options', 6, 'string', 'map'),
        Field('last_only', 'lastOnly', 7, 'bool', 'plain'),
        Field('view', 'view', 8, 'View', 'plain'),
        Field('details', 'details', 9, 'bool', 'plain'),
        Field('ending', 'ending', 10, 'Ending', 'optional'),
        Field('tags', 'tags', 11, 'string', 'map'),
    ),
    'ReplayResponse': (
        Field('moves', 'moves', 1, 'string', 'repeated'),
        Field('states', 'states', 2, 'State', 'repeated'),
        Field('effects', 'effects', 3, 'MoveEffects', 'repeated'),
        Field('ending', 'ending', 4, 'Ending', 'optional'),
        Field('options', 'options', 5, 'string', 'map'),
        Field('record', 'record', 6, 'string', 'plain'),
        Field('turns', 'turns', 7, 'Turn', 'repeated'),
        Field('tags', 'tags', 8, 'string', 'map'),
        Field('repetitions', 'repetitions', 9, 'int32', 'plain'),
    ),
    'Turn': (
        Field('player', 'player', 1, 'Player', 'plain'),
        Field('start', 'start', 2, 'int32', 'plain'),
        Field('count', 'count', 3, 'int32', 'plain'),
        Field('finished', 'finished', 4, 'bool', 'plain'),
    ),
    'MoveEffects': (
        Field('effects', 'effects', 1, 'Effect', 'repeated'),
    ),
    'Ending': (
        Field('reason', 'reason', 1, 'string', 'plain'),
        Field('loser', 'loser', 2, 'Player', 'plain'),
    ),
    'ComposeRequest': (
        Field('state', 'state', 1, 'State', 'plain'),
        Field('view', 'view', 2, 'View', 'plain'),
        Field('details', 'details', 3, 'bool', 'plain'),
    ),
    'ComposeResponse': (
        Field('state', 'state', 1, 'State', 'plain'),
    ),
    'PerftRequest': (
        Field('position', 'position', 1, 'string', 'plain'),
        Field('depth', 'depth', 2, 'int32', 'optional'),
        Field('divide', 'divide', 3, 'bool', 'plain'),
    ),
    'PerftResponse': (
        Field('nodes', 'nodes', 1, 'uint64', 'plain'),
        Field('divide', 'divide', 2, 'uint64', 'map'),
    ),
    'SuggestRequest': (
        Field('position', 'position', 1, 'string', 'plain'),
        Field('level', 'level', 2, 'int32', 'plain'),
        Field('seed', 'seed', 3, 'uint64', 'plain'),
        Field('count', 'count', 4, 'int32', 'plain'),
        Field('pace_ms', 'paceMs', 5, 'int32', 'optional'),
    ),
    'SuggestResponse': (
        Field('move', 'move', 1, 'string', 'plain'),
        Field('candidates', 'candidates', 2, 'Candidate', 'repeated'),
        Field('depth', 'depth', 3, 'int32', 'plain'),
        Field('nodes', 'nodes', 4, 'int32', 'plain'),
        Field('steps', 'steps', 5, 'string', 'repeated'),
    ),
    'Candidate': (
        Field('move', 'move', 1, 'string', 'plain'),
        Field('win_chance', 'winChance', 2, 'double', 'plain'),
        Field('line', 'line', 3, 'string', 'repeated'),
        Field('outcome', 'outcome', 4, 'Outcome', 'plain'),
        Field('steps', 'steps', 5, 'string', 'repeated'),
    ),
    'RenderRequest': (
        Field('position', 'position', 1, 'string', 'plain'),
        Field('highlight', 'highlight', 2, 'string', 'repeated'),
        Field('language', 'language', 3, 'string', 'plain'),
        Field('theme', 'theme', 4, 'string', 'plain'),
        Field('rotation', 'rotation', 5, 'int32', 'plain'),
        Field('arrows', 'arrows', 6, 'string', 'repeated'),
        Field('board_only', 'boardOnly', 7, 'bool', 'plain'),
    ),
    'PictureOptions': (
        Field('highlight', 'highlight', 2, 'string', 'repeated'),
        Field('language', 'language', 3, 'string', 'plain'),
        Field('theme', 'theme', 4, 'string', 'plain'),
        Field('rotation', 'rotation', 5, 'int32', 'plain'),
        Field('arrows', 'arrows', 6, 'string', 'repeated'),
        Field('board_only', 'boardOnly', 7, 'bool', 'plain'),
    ),
    'Picture': (
        Field('svg', 'svg', 1, 'string', 'plain'),
        Field('width', 'width', 2, 'double', 'plain'),
        Field('height', 'height', 3, 'double', 'plain'),
        Field('points', 'points', 4, 'PicturePoint', 'repeated'),
    ),
    'PicturePoint': (
        Field('name', 'name', 1, 'string', 'plain'),
        Field('x', 'x', 2, 'double', 'plain'),
        Field('y', 'y', 3, 'double', 'plain'),
    ),
    'RenderResponse': (
        Field('svg', 'svg', 1, 'string', 'plain'),
    ),
    'BatchRequest': (
        Field('calls', 'calls', 1, 'BatchCall', 'repeated'),
    ),
    'BatchCall': (
        Field('new_game', 'newGame', 1, 'NewGameRequest', 'optional'),
        Field('get_state', 'getState', 2, 'GetStateRequest', 'optional'),
        Field('list_legal_moves', 'listLegalMoves', 3, 'ListLegalMovesRequest', 'optional'),
        Field('get_status', 'getStatus', 4, 'GetStatusRequest', 'optional'),
        Field('apply', 'apply', 5, 'ApplyRequest', 'optional'),
        Field('replay', 'replay', 6, 'ReplayRequest', 'optional'),
        Field('compose', 'compose', 7, 'ComposeRequest', 'optional'),
        Field('suggest', 'suggest', 8, 'SuggestRequest', 'optional'),
    ),
    'BatchResponse': (
        Field('results', 'results', 1, 'BatchResult', 'repeated'),
    ),
    'BatchResult': (
        Field('new_game', 'newGame', 1, 'NewGameResponse', 'optional'),
        Field('get_state', 'getState', 2, 'GetStateResponse', 'optional'),
        Field('list_legal_moves', 'listLegalMoves', 3, 'ListLegalMovesResponse', 'optional'),
        Field('get_status', 'getStatus', 4, 'GetStatusResponse', 'optional'),
        Field('apply', 'apply', 5, 'ApplyResponse', 'optional'),
        Field('replay', 'replay', 6, 'ReplayResponse', 'optional'),
        Field('compose', 'compose', 7, 'ComposeResponse', 'optional'),
        Field('suggest', 'suggest', 8, 'SuggestResponse', 'optional'),
        Field('error', 'error', 15, 'Error', 'optional'),
    ),
    'Error': (
        Field('code', 'code', 1, 'int32', 'plain'),
        Field('status', 'status', 2, 'string', 'plain'),
        Field('message', 'message', 3, 'string', 'plain'),
        Field('details', 'details', 4, 'Any', 'repeated'),
    ),
}
