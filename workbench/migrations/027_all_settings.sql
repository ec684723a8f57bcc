-- Only write approval was known of config.yaml. Its other keys need a baseline, or each would be a change.
DELETE FROM baselines WHERE place = 'config.yaml' OR place LIKE 'config.yaml/%';
DELETE FROM marks WHERE name = 'fingerprint:settings';
