"""Words by which a list of rooms, and a table of creatures, are told from other lists."""

import re

from crawl_tui.words import fold, singular

_PLACES = """alcove altar antechamber arch archway armory armoury attic balcony barracks bedroom
bridge cave cavern ceiling cell cellar chamber chapel chasm cistern closet corridor courtyard crypt
den door doorway entrance entry exit floor foyer gallery gate grotto guardroom hall hallway kitchen
laboratory ladder lair landing library pantry passage passageway pillar pit pool portcullis quarters
room sanctum shaft shrine stair staircase stairway storage storeroom study throne tomb tower
trapdoor treasury tunnel vault vestibule wall workshop"""
_CREATURES = """acolyte adventurer ant ape apprentice assassin bandit banshee basilisk bat bear
beast beastman bee beetle berserker bird boar brigand bugbear captain cat centaur centipede
changeling chief chieftain chimera cleric cockatrice construct corpse crab crawler creature
crocodile crow cube cultist cyclops demon devil dog doppelganger dragon drone druid dryad dwarf
eagle eel elemental elf ettin fighter fish fly frog fungus gargoyle ghast ghost ghoul giant gnoll
gnome goat goblin golem griffon grub guard hag halfling harpy hobgoblin horror horse hound hunter
hydra hyena imp insect jackal jelly king knight kobold leader leech lich lion lizard lizardman lord
mage man manticore medusa mercenary merchant mimic miner minotaur mold monk monster moth mould
mummy mutant necromancer noble nomad ogre ooze orc owlbear patrol peasant pilgrim pirate pixie
priest priestess pudding queen raider rat robber robot salamander scorpion scout sergeant serpent
shadow shaman shrew skeleton slime slug snake soldier specter spectre spider spirit sprite stirge
swarm synth thief thug tiger toad trader troglodyte troll vampire veteran vulture warrior wasp
weasel wererat werewolf wight witch wizard wolf worm wraith wyvern zombie"""
PLACES, CREATURES = frozenset(_PLACES.split()), frozenset(_CREATURES.split())


def mentions(text: str, words: frozenset[str]) -> bool:
    found = re.findall(r"[^\W\d_]+", fold(text[:3000]))
    return any(word in words or singular(word) in words for word in found)
