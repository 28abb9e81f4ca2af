"""Playing tones. A sound device can be slow to open, or missing, so a thread of its own looks after it."""

import contextlib
import threading
from collections.abc import Generator
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue

import miniaudio
import numpy as np

from msqt.ui.sound.tones import RATE, Samples

_IDLE = 10  # seconds of silence after which the device is given back
_BUFFER = 20  # ms


class Speaker:
    def __init__(self) -> None:
        self._wanted: SimpleQueue[Samples] = SimpleQueue()
        self._to_mix: SimpleQueue[Samples] = SimpleQueue()
        threading.Thread(target=self._serve, name="msqt-sound", daemon=True).start()

    def play(self, sound: Samples, pan: float = 0.5) -> None:
        """`pan` runs from 0 on the left to 1 on the right."""
        angle = pan * np.pi / 2  # so that it is as loud anywhere
        self._wanted.put(np.outer(sound, np.sqrt(2) * np.array([np.cos(angle), np.sin(angle)])).astype(np.float32))

    def _serve(self) -> None:
        while True:
            tone = self._wanted.get()
            with contextlib.suppress(miniaudio.MiniaudioError, Empty), _device() as device:
                next(stream := self._mix())
                device.start(stream)
                while True:
                    self._to_mix.put(tone)
                    tone = self._wanted.get(timeout=_IDLE)

    def _mix(self) -> Generator[bytes, int, None]:
        sounding: list[Samples] = []
        frames = yield b""
        while True:
            while not self._to_mix.empty():
                sounding.append(self._to_mix.get())
            mixed = np.zeros((frames, 2), np.float32)
            for sound in sounding:
                mixed[: len(sound)] += sound[:frames]
            sounding = [sound[frames:] for sound in sounding if len(sound) > frames]
            frames = yield mixed.clip(-1, 1).tobytes()


def _device() -> miniaudio.PlaybackDevice:
    backends = [miniaudio.Backend.WASAPI, miniaudio.Backend.COREAUDIO, miniaudio.Backend.PULSEAUDIO]
    if any(Path("/dev/snd").glob("pcm*p")):  # with no sound card, ALSA would fill standard error with complaints
        backends.append(miniaudio.Backend.ALSA)
    return miniaudio.PlaybackDevice(
        miniaudio.SampleFormat.FLOAT32, 2, RATE, _BUFFER, backends=backends, app_name="msqt"
    )


speaker = cache(Speaker)
