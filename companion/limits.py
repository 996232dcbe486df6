"""How much a table takes. Each is far above real use; docs/access.md says what happens beyond."""

KIB = 1024

BODY_BYTES = 64 * KIB
IMPORT_BYTES = 1024 * KIB
GAME_FILE_BYTES = 256 * 1024 * KIB  # 5 KiB for each of `MOVES`; a move takes about 0.5 KiB
GAME_PART_BYTES = 1024 * KIB  # one move or one state, in a game's file
GAME_PART_VALUES = 40_000
GAME_PART_OBJECTS = 4_000
BODY_WITHIN_S = 30.0
WEB_CONNECTIONS = 512
MEANINGS = 2000  # in one enrolment, or one set of labels
MOVES = 50_000  # in one game
PRESETS = 200
PRESET_BYTES = 64 * KIB

SCREENS = 64
SOCKET_MESSAGE_BYTES = 4 * KIB
SCREEN_STALLED_S = 30.0
SCREEN_MESSAGES = 50  # waiting for one screen
SCAN_NEWS_BURST = 200  # `scan` and `table` messages to one screen, before they are paced
SCAN_NEWS_PER_S = 20

MQTT_CLIENTS = 128
MQTT_LOGINS = 128  # connections that have yet to give their password
MQTT_PACKET_BYTES = 256 * KIB
MQTT_SUBSCRIPTIONS = 100  # of one client
MQTT_RETAINED = 1000
MQTT_RETAINED_BYTES = 32 * KIB

INBOX_DEVICES = 200
INBOX_EACH = 20  # messages that any device may have waiting
INBOX_SHARED = 5000  # further messages, for all devices together
INBOX_MESSAGE_BYTES = 8 * KIB
DEVICE_NAME = 256
