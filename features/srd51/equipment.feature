Feature: Equipment

  @things:weapon
  Scenario Outline: Melee weapons
    Source: Equipment > Weapons
    Then the weapon is listed as <kind>
    And the weapon's damage is <damage>
    And <type> damage
    And the weapon has the property <properties>
    And the normal range is <normal range>
    And the greatest range is <long range>
    And the weapon is spared under water <spared under water>
    And the weapon has the <special rule>'s special rule
    And the weapon's damage in two hands is <in two hands>
    And the weapon's reach is <reach>

    Examples:
      | weapon       | category | kind  | damage | type        | in two hands | properties             | reach | normal range | long range | spared under water | special rule | weight | cost  | kind of | also called  |
      | club         | simple   | melee | 1d4    | bludgeoning |              | light                  | 5     |              |            |                    |              | 2 lb   | 1 sp  |         |              |
      | dagger       | simple   | melee | 1d4    | piercing    |              | finesse, light, thrown | 5     | 20           | 60         | in melee           |              | 1 lb   | 2 gp  |         |              |
      | greatclub    | simple   | melee | 1d8    | bludgeoning |              | two-handed             | 5     |              |            |                    |              | 10 lb  | 2 sp  |         | great club   |
      | handaxe      | simple   | melee | 1d6    | slashing    |              | light, thrown          | 5     | 20           | 60         |                    |              | 2 lb   | 5 gp  | axe     | hand axe     |
      | javelin      | simple   | melee | 1d6    | piercing    |              | thrown                 | 5     | 30           | 120        | either way         |              | 2 lb   | 5 sp  |         |              |
      | light hammer | simple   | melee | 1d4    | bludgeoning |              | light, thrown          | 5     | 20           | 60         |                    |              | 2 lb   | 2 gp  | hammer  |              |
      | mace         | simple   | melee | 1d6    | bludgeoning |              |                        | 5     |              |            |                    |              | 4 lb   | 5 gp  |         |              |
      | quarterstaff | simple   | melee | 1d6    | bludgeoning | 1d8          | versatile              | 5     |              |            |                    |              | 4 lb   | 2 sp  |         | staff        |
      | sickle       | simple   | melee | 1d4    | slashing    |              | light                  | 5     |              |            |                    |              | 2 lb   | 1 gp  |         |              |
      | spear        | simple   | melee | 1d6    | piercing    | 1d8          | thrown, versatile      | 5     | 20           | 60         | either way         |              | 3 lb   | 1 gp  |         |              |
      | battleaxe    | martial  | melee | 1d8    | slashing    | 1d10         | versatile              | 5     |              |            |                    |              | 4 lb   | 10 gp | axe     | battle axe   |
      | flail        | martial  | melee | 1d8    | bludgeoning |              |                        | 5     |              |            |                    |              | 2 lb   | 10 gp |         |              |
      | glaive       | martial  | melee | 1d10   | slashing    |              | heavy, two-handed      | 10    |              |            |                    |              | 6 lb   | 20 gp | polearm |              |
      | greataxe     | martial  | melee | 1d12   | slashing    |              | heavy, two-handed      | 5     |              |            |                    |              | 7 lb   | 30 gp | axe     | great axe    |
      | greatsword   | martial  | melee | 2d6    | slashing    |              | heavy, two-handed      | 5     |              |            |                    |              | 6 lb   | 50 gp | sword   | great sword  |
      | halberd      | martial  | melee | 1d10   | slashing    |              | heavy, two-handed      | 10    |              |            |                    |              | 6 lb   | 20 gp | polearm |              |
      | lance        | martial  | melee | 1d12   | piercing    |              |                        | 10    |              |            |                    | lance        | 6 lb   | 10 gp |         |              |
      | longsword    | martial  | melee | 1d8    | slashing    | 1d10         | versatile              | 5     |              |            |                    |              | 3 lb   | 15 gp | sword   | long sword   |
      | maul         | martial  | melee | 2d6    | bludgeoning |              | heavy, two-handed      | 5     |              |            |                    |              | 10 lb  | 10 gp |         |              |
      | morningstar  | martial  | melee | 1d8    | piercing    |              |                        | 5     |              |            |                    |              | 4 lb   | 15 gp |         | morning star |
      | pike         | martial  | melee | 1d10   | piercing    |              | heavy, two-handed      | 10    |              |            |                    |              | 18 lb  | 5 gp  | polearm |              |
      | rapier       | martial  | melee | 1d8    | piercing    |              | finesse                | 5     |              |            |                    |              | 2 lb   | 25 gp | sword   |              |
      | scimitar     | martial  | melee | 1d6    | slashing    |              | finesse, light         | 5     |              |            |                    |              | 3 lb   | 25 gp | sword   |              |
      | shortsword   | martial  | melee | 1d6    | piercing    |              | finesse, light         | 5     |              |            | in melee           |              | 2 lb   | 10 gp | sword   | short sword  |
      | trident      | martial  | melee | 1d6    | piercing    | 1d8          | thrown, versatile      | 5     | 20           | 60         | either way         |              | 4 lb   | 5 gp  |         |              |
      | war pick     | martial  | melee | 1d8    | piercing    |              |                        | 5     |              |            |                    |              | 2 lb   | 5 gp  |         |              |
      | warhammer    | martial  | melee | 1d8    | bludgeoning | 1d10         | versatile              | 5     |              |            |                    |              | 2 lb   | 15 gp | hammer  | war hammer   |
      | whip         | martial  | melee | 1d4    | slashing    |              | finesse                | 10    |              |            |                    |              | 3 lb   | 2 gp  |         |              |

  @things:weapon
  Scenario Outline: Ranged weapons
    Source: Equipment > Weapons
    Then the weapon is listed as <kind>
    And the weapon's damage is <damage>
    And <type> damage
    And the weapon has the property <properties>
    And the normal range is <normal range>
    And the greatest range is <long range>
    And the weapon is spared under water <spared under water>
    And the weapon has the <special rule>'s special rule

    Examples:
      | weapon         | category | kind   | damage | type        | properties                             | normal range | long range | spared under water | special rule | weight | cost  | kind of  | also called |
      | light crossbow | simple   | ranged | 1d8    | piercing    | ammunition, loading, two-handed        | 80           | 320        | at range           |              | 5 lb   | 25 gp | crossbow | light xbow  |
      | dart           | simple   | ranged | 1d4    | piercing    | finesse, thrown                        | 20           | 60         | at range           |              | 1/4 lb | 5 cp  |          |             |
      | shortbow       | simple   | ranged | 1d6    | piercing    | ammunition, two-handed                 | 80           | 320        |                    |              | 2 lb   | 25 gp | bow      | short bow   |
      | sling          | simple   | ranged | 1d4    | bludgeoning | ammunition                             | 30           | 120        |                    |              |        | 1 sp  |          |             |
      | blowgun        | martial  | ranged | 1      | piercing    | ammunition, loading                    | 25           | 100        |                    |              | 1 lb   | 10 gp |          |             |
      | hand crossbow  | martial  | ranged | 1d6    | piercing    | ammunition, light, loading             | 30           | 120        | at range           |              | 3 lb   | 75 gp |          | hand xbow   |
      | heavy crossbow | martial  | ranged | 1d10   | piercing    | ammunition, heavy, loading, two-handed | 100          | 400        | at range           |              | 18 lb  | 50 gp | crossbow | heavy xbow  |
      | longbow        | martial  | ranged | 1d8    | piercing    | ammunition, heavy, two-handed          | 150          | 600        |                    |              | 2 lb   | 50 gp | bow      | long bow    |
      | net            | martial  | ranged |        |             | thrown                                 | 5            | 15         | at range           | net          | 3 lb   | 1 gp  |          |             |

  @things:armor
  Scenario Outline: Armor
    Source: Equipment > Armor
    Then the armor is <category> armor
    And the armor's own AC is <base AC>
    And the Strength that the armor needs is <Strength needed>
    And the armor gives <Stealth> on Stealth

    Examples:
      | armor                 | category | base AC | Strength needed | Stealth      | weight | cost     | also called                   |
      | padded armor          | light    | 11      |                 | Disadvantage | 8 lb   | 5 gp     | padded                        |
      | leather armor         | light    | 11      |                 |              | 10 lb  | 10 gp    | leather, leathers             |
      | studded leather armor | light    | 12      |                 |              | 13 lb  | 45 gp    | studded leather, studded      |
      | hide armor            | medium   | 12      |                 |              | 12 lb  | 10 gp    |                               |
      | chain shirt           | medium   | 13      |                 |              | 20 lb  | 50 gp    |                               |
      | scale mail            | medium   | 14      |                 | Disadvantage | 45 lb  | 50 gp    | scale armor                   |
      | breastplate           | medium   | 14      |                 |              | 20 lb  | 400 gp   | breast plate                  |
      | half plate armor      | medium   | 15      |                 | Disadvantage | 40 lb  | 750 gp   | half plate, halfplate         |
      | ring mail             | heavy    | 14      |                 | Disadvantage | 40 lb  | 30 gp    | ringmail                      |
      | chain mail            | heavy    | 16      | 13              | Disadvantage | 55 lb  | 75 gp    | chainmail                     |
      | splint armor          | heavy    | 17      | 15              | Disadvantage | 60 lb  | 200 gp   | splint, splint mail           |
      | plate armor           | heavy    | 18      | 15              | Disadvantage | 65 lb  | 1,500 gp | plate, full plate, plate mail |
