"""Any variant as a PettingZoo AEC environment. It needs the extra `env`."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from gipf_engine import Match, Player, Words, describe
from gipf_engine.env.planes import HIGHEST, Planes

_PLAYERS = {"first": Player.FIRST, "second": Player.SECOND}
_AGENTS = {player: agent for agent, player in _PLAYERS.items()}


class Environment(AECEnv):  # type: ignore[misc]
    """An action is one step, an index into `actions`. `match` is the game so far."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "gipf_rules_v0",
        "render_modes": ["ansi", "svg"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        game: str,
        variant: str = "standard",
        options: Mapping[str, str | int] | None = None,
        *,
        render_mode: str | None = None,
        most_moves: int = 500,
        pace_ms: int = 5000,
    ) -> None:
        """A game that may repeat is truncated at `most_moves`. Where sand runs, a turn takes `pace_ms`."""
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"there is no render mode {render_mode!r}; the modes are ansi and svg")
        self.render_mode = render_mode
        self._game, self._options = describe(game, variant), options
        self._most_moves, self._pace_ms = most_moves, pace_ms
        self._planes = Planes(self._game)
        self._chance = np.random.default_rng()
        self.actions = (*(point.name for point in self._game.points), *self._game.choices)
        self.planes = self._planes.names
        self.cells = self._planes.cells
        self._action_of = {step: action for action, step in enumerate(self.actions)}
        self.possible_agents = list(_PLAYERS)
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in _PLAYERS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, HIGHEST, self._planes.shape, np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in _PLAYERS
        }
        self.reset()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._chance = np.random.default_rng(seed)
        set_up = int(self._chance.integers(2**63))
        self.match = Match.new(self._game.id, self._game.variant, self._options, seed=set_up)
        self.agents = list(_PLAYERS)
        self.agent_selection = _AGENTS[self.match.position.to_move]
        self.rewards = dict.fromkeys(_PLAYERS, 0)
        self._cumulative_rewards = dict.fromkeys(_PLAYERS, 0)
        self.terminations = dict.fromkeys(_PLAYERS, False)
        self.truncations = dict.fromkeys(_PLAYERS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _PLAYERS}

    def observe(self, agent: str) -> dict[str, Any]:
        mask = np.zeros(len(self.actions), np.int8)
        if _PLAYERS[agent] is self.match.position.to_move:
            mask[[self._action_of[step] for step in self.match.next_steps]] = 1
        return {"observation": self._planes.of(self.match, _PLAYERS[agent]), "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if (
            action is None
            or not 0 <= action < len(self.actions)
            or self.actions[action] not in self.match.next_steps
        ):
            raise ValueError(f"the action {action} is not in the action mask")
        self.match = match = self._settled(self.match.tap(self.actions[action]))
        if match.result.over:
            self.terminations = dict.fromkeys(_PLAYERS, True)
            if winner := match.result.winner:
                self.rewards = {name: 1 if player is winner else -1 for name, player in _PLAYERS.items()}
                self._accumulate_rewards()
            return
        self.agent_selection = _AGENTS[match.position.to_move]
        if self._game.may_repeat and len(match.moves) >= self._most_moves:
            self.truncations = dict.fromkeys(_PLAYERS, True)

    def _settled(self, match: Match) -> Match:
        """After what no agent decides: the coin for a side game, and the time that a turn takes."""
        if side_game := match.position.side_game:
            match = match.play((side_game.won_move, side_game.lost_move)[self._chance.integers(2)])
        if match.position.clock and not match.steps and match.turns[-1].finished:
            match = match.wait(self._pace_ms)
        return match

    def render(self) -> str | None:
        # The drawings are those of the service and the command, which both distributions hold.
        from gipf_cli.terminal.textboard import draw
        from gipf_client import Client

        if self.render_mode == "svg":
            return Client().play(str(self.match), steps=self.match.steps, picture={}).picture.svg
        if self.render_mode == "ansi":
            game, state = Client().get_game(self._game.id, self._game.variant), str(self.match.position)
            return draw(game, Client().get_state(state).state, Words(self.match).summary)
        return None

    def close(self) -> None:
        """Nothing is held open."""


env = Environment
