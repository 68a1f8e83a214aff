Feature: Weapons
  Source: Equipment > Weapons

  @things:weapon
  Scenario Outline: Simple light weapons
    Then the weapon is listed as <kind>
    And the weapon is a <category> one
    And the weapon is a <effort> weapon
    And the weapon's damage is <damage>
    And the weapon's Small damage is <Small damage>
    And the weapon's Tiny damage is <Tiny damage>
    And the weapon's Large damage is <Large damage>
    And the weapon's lowest threat is <threat>
    And the weapon's multiplier is <multiplier>
    And the range increment is <range increment>
    And the weapon has the property <properties>

    Examples:
      | weapon          | category | kind  | effort | damage | Small damage | Tiny damage | Large damage | critical | threat | multiplier | reach  | range increment | maximum range | properties         | special uses | type                 | weight | cost | kind of | also called         |
      | gauntlet        | simple   | melee | light  | 1d3    | 1d2          | 1           | 1d4          | 20/x2    | 20     | 2          | 5 feet |                 |               | finesse            |              | bludgeoning          | 1 lb   | 2 gp |         |                     |
      | unarmed strike  | simple   | melee | light  | 1d3    | 1d2          | 1           | 1d4          | 20/x2    | 20     | 2          | 5 feet |                 |               | nonlethal, finesse |              | bludgeoning          |        |      |         |                     |
      | dagger          | simple   | melee | light  | 1d4    | 1d3          | 1d2         | 1d6          | 19-20/x2 | 19     | 2          | 5 feet | 10              | 50 feet       | thrown, finesse    |              | piercing or slashing | 1 lb   | 2 gp |         |                     |
      | punching dagger | simple   | melee | light  | 1d4    | 1d3          | 1d2         | 1d6          | 20/x3    | 20     | 3          | 5 feet |                 |               | finesse            |              | piercing             | 1 lb   | 2 gp |         | punch dagger, katar |
      | spiked gauntlet | simple   | melee | light  | 1d4    | 1d3          | 1d2         | 1d6          | 20/x2    | 20     | 2          | 5 feet |                 |               | finesse            |              | piercing             | 1 lb   | 5 gp |         |                     |
      | light mace      | simple   | melee | light  | 1d6    | 1d4          | 1d3         | 1d8          | 20/x2    | 20     | 2          | 5 feet |                 |               | finesse            |              | bludgeoning          | 4 lb   | 5 gp | mace    |                     |
      | sickle          | simple   | melee | light  | 1d6    | 1d4          | 1d3         | 1d8          | 20/x2    | 20     | 2          | 5 feet |                 |               | finesse            | trip         | slashing             | 2 lb   | 6 gp |         |                     |

  @things:weapon
  Scenario Outline: Simple one-handed weapons
    Then the weapon is listed as <kind>
    And the weapon is a <category> one
    And the weapon is a <effort> weapon
    And the weapon's damage is <damage>
    And the weapon's Small damage is <Small damage>
    And the weapon's Tiny damage is <Tiny damage>
    And the weapon's Large damage is <Large damage>
    And the weapon's lowest threat is <threat>
    And the weapon's multiplier is <multiplier>
    And the range increment is <range increment>
    And the weapon has the property <properties>

    Examples:
      | weapon      | category | kind  | effort     | damage | Small damage | Tiny damage | Large damage | critical | threat | multiplier | reach  | range increment | maximum range | properties | type                     | weight | cost  | kind of | also called  |
      | club        | simple   | melee | one-handed | 1d6    | 1d4          | 1d3         | 1d8          | 20/x2    | 20     | 2          | 5 feet | 10              | 50 feet       | thrown     | bludgeoning              | 3 lb   | free  |         |              |
      | heavy mace  | simple   | melee | one-handed | 1d8    | 1d6          | 1d4         | 2d6          | 20/x2    | 20     | 2          | 5 feet |                 |               |            | bludgeoning              | 8 lb   | 12 gp | mace    |              |
      | morningstar | simple   | melee | one-handed | 1d8    | 1d6          | 1d4         | 2d6          | 20/x2    | 20     | 2          | 5 feet |                 |               |            | bludgeoning and piercing | 6 lb   | 8 gp  |         | morning star |
      | shortspear  | simple   | melee | one-handed | 1d6    | 1d4          | 1d3         | 1d8          | 20/x2    | 20     | 2          | 5 feet | 20              | 100 feet      | thrown     | piercing                 | 3 lb   | 1 gp  |         | short spear  |

  @things:weapon
  Scenario Outline: Simple two-handed weapons
    Then the weapon is listed as <kind>
    And the weapon is a <category> one
    And the weapon is a <effort> weapon
    And the weapon's damage is <damage>
    And the weapon's Small damage is <Small damage>
    And the weapon's Tiny damage is <Tiny damage>
    And the weapon's Large damage is <Large damage>
    And the weapon's lowest threat is <threat>
    And the weapon's multiplier is <multiplier>
    And the range increment is <range increment>
    And the weapon has the property <properties>

    Examples:
      | weapon       | category | kind  | effort     | damage | Small damage | Tiny damage | Large damage | critical | threat | multiplier | reach   | range increment | maximum range | properties   | special uses         | type        | weight | cost | also called   |
      | longspear    | simple   | melee | two-handed | 1d8    | 1d6          | 1d4         | 2d6          | 20/x3    | 20     | 3          | 10 feet |                 |               | reach        | set against a charge | piercing    | 9 lb   | 5 gp | long spear    |
      | quarterstaff | simple   | melee | two-handed | 1d6    | 1d4          | 1d3         | 1d8          | 20/x2    | 20     | 2          | 5 feet  |                 |               | double, monk | monk weapon          | bludgeoning | 4 lb   | free | quarter staff |
      | spear        | simple   | melee | two-handed | 1d8    | 1d6          | 1d4         | 2d6          | 20/x3    | 20     | 3          | 5 feet  | 20              | 100 feet      | thrown       | set against a charge | piercing    | 6 lb   | 2 gp |               |

  @things:weapon
  Scenario Outline: Simple ranged weapons
    Then the weapon is listed as <kind>
    And the weapon is a <category> one
    And the weapon's damage is <damage>
    And the weapon's Small damage is <Small damage>
    And the weapon's Tiny damage is <Tiny damage>
    And the weapon's Large damage is <Large damage>
    And the weapon's lowest threat is <threat>
    And the weapon's multiplier is <multiplier>
    And the range increment is <range increment>
    And the weapon has the property <properties>

    Examples:
      | weapon         | category | kind   | damage | Small damage | Tiny damage | Large damage | critical | threat | multiplier | range increment | maximum range | reloading                           | properties           | type        | weight | cost  | kind of  | also called |
      | heavy crossbow | simple   | ranged | 1d10   | 1d8          | 1d6         | 2d8          | 19-20/x2 | 19     | 2          | 120             | 1200 feet     | a full-round action, which provokes | projectile, crossbow | piercing    | 8 lb   | 50 gp | crossbow | heavy xbow  |
      | light crossbow | simple   | ranged | 1d8    | 1d6          | 1d4         | 2d6          | 19-20/x2 | 19     | 2          | 80              | 800 feet      | a move action, which provokes       | projectile, crossbow | piercing    | 4 lb   | 35 gp | crossbow | light xbow  |
      | dart           | simple   | ranged | 1d4    | 1d3          | 1d2         | 1d6          | 20/x2    | 20     | 2          | 20              | 100 feet      |                                     | thrown               | piercing    | 1/2 lb | 5 sp  |          |             |
      | javelin        | simple   | ranged | 1d6    | 1d4          | 1d3         | 1d8          | 20/x2    | 20     | 2          | 30              | 150 feet      |                                     | thrown               | piercing    | 2 lb   | 1 gp  |          |             |
      | sling          | simple   | ranged | 1d4    | 1d3          | 1d2         | 1d6          | 20/x2    | 20     | 2          | 50              | 500 feet      | a move action, which provokes       | projectile           | bludgeoning | 0 lb   | free  |          |             |

  @things:weapon
  Scenario Outline: Martial light weapons
    Then the weapon is listed as <kind>
    And the weapon is a <category> one
    And the weapon is a <effort> weapon
    And the weapon's damage is <damage>
    And the weapon's Small damage is <Small damage>
    And the weapon's Tiny damage is <Tiny damage>
    And the weapon's Large damage is <Large damage>
    And the weapon's lowest threat is <threat>
    And the weapon's multiplier is <multiplier>
    And the range increment is <range increment>
    And the weapon has the property <properties>

    Examples:
      | weapon              | category | kind  | effort | damage | Small damage | Tiny damage | Large damage | critical | threat | multiplier | reach  | range increment | maximum range | properties         | type        | weight | cost  | kind of       | also called                 |
      | throwing axe        | martial  | melee | light  | 1d6    | 1d4          | 1d3         | 1d8          | 20/x2    | 20     | 2          | 5 feet | 10              | 50 feet       | thrown, finesse    | slashing    | 2 lb   | 8 gp  |               |                             |
      | light hammer        | martial  | melee | light  | 1d4    | 1d3          | 1d2         | 1d6          | 20/x2    | 20     | 2          | 5 feet | 20              | 100 feet      | thrown, finesse    | bludgeoning | 2 lb   | 1 gp  |               |                             |
      | handaxe             | martial  | melee | light  | 1d6    | 1d4          | 1d3         | 1d8          | 20/x3    | 20     | 3          | 5 feet |                 |               | finesse            | slashing    | 3 lb   | 6 gp  | axe           | hand axe                    |
      | kukri               | martial  | melee | light  | 1d4    | 1d3          | 1d2         | 1d6          | 18-20/x2 | 18     | 2          | 5 feet |                 |               | finesse            | slashing    | 2 lb   | 8 gp  |               |                             |
      | light pick          | martial  | melee | light  | 1d4    | 1d3          | 1d2         | 1d6          | 20/x4    | 20     | 4          | 5 feet |                 |               | finesse            | piercing    | 3 lb   | 4 gp  |               |                             |
      | sap                 | martial  | melee | light  | 1d6    | 1d4          | 1d3         | 1d8          | 20/x2    | 20     | 2          | 5 feet |                 |               | nonlethal, finesse | bludgeoning | 2 lb   | 1 gp  |               | blackjack                   |
      | light shield bash   | martial  | melee | light  | 1d3    | 1d2          | 1           | 1d4          | 20/x2    | 20     | 2          | 5 feet |                 |               | finesse            | bludgeoning |        |       | shield bash   |                             |
      | spiked armor        | martial  | melee | light  | 1d6    | 1d4          | 1d3         | 1d8          | 20/x2    | 20     | 2          | 5 feet |                 |               | finesse            | piercing    |        |       |               | armor spikes, spiked armour |
      | light spiked shield | martial  | melee | light  | 1d4    | 1d3          | 1d2         | 1d6          | 20/x2    | 20     | 2          | 5 feet |                 |               | finesse            | piercing    |        |       | spiked shield | spiked light shield         |
      | short sword         | martial  | melee | light  | 1d6    | 1d4          | 1d3         | 1d8          | 19-20/x2 | 19     | 2          | 5 feet |                 |               | finesse            | piercing    | 2 lb   | 10 gp | sword         | shortsword                  |

  @things:weapon
  Scenario Outline: Martial one-handed weapons
    Then the weapon is listed as <kind>
    And the weapon is a <category> one
    And the weapon is a <effort> weapon
    And the weapon's damage is <damage>
    And the weapon's Small damage is <Small damage>
    And the weapon's Tiny damage is <Tiny damage>
    And the weapon's Large damage is <Large damage>
    And the weapon's lowest threat is <threat>
    And the weapon's multiplier is <multiplier>
    And the range increment is <range increment>
    And the weapon has the property <properties>

    Examples:
      | weapon              | category | kind  | effort     | damage | Small damage | Tiny damage | Large damage | critical | threat | multiplier | reach  | range increment | maximum range | properties | special uses         | type        | weight | cost  | kind of       | also called         |
      | battleaxe           | martial  | melee | one-handed | 1d8    | 1d6          | 1d4         | 2d6          | 20/x3    | 20     | 3          | 5 feet |                 |               |            |                      | slashing    | 6 lb   | 10 gp | axe           | battle axe          |
      | flail               | martial  | melee | one-handed | 1d8    | 1d6          | 1d4         | 2d6          | 20/x2    | 20     | 2          | 5 feet |                 |               |            | trip, disarm +2      | bludgeoning | 5 lb   | 8 gp  |               | light flail         |
      | longsword           | martial  | melee | one-handed | 1d8    | 1d6          | 1d4         | 2d6          | 19-20/x2 | 19     | 2          | 5 feet |                 |               |            |                      | slashing    | 4 lb   | 15 gp | sword         | long sword          |
      | heavy pick          | martial  | melee | one-handed | 1d6    | 1d4          | 1d3         | 1d8          | 20/x4    | 20     | 4          | 5 feet |                 |               |            |                      | piercing    | 6 lb   | 8 gp  |               |                     |
      | rapier              | martial  | melee | one-handed | 1d6    | 1d4          | 1d3         | 1d8          | 18-20/x2 | 18     | 2          | 5 feet |                 |               | finesse    |                      | piercing    | 2 lb   | 20 gp | sword         |                     |
      | scimitar            | martial  | melee | one-handed | 1d6    | 1d4          | 1d3         | 1d8          | 18-20/x2 | 18     | 2          | 5 feet |                 |               |            |                      | slashing    | 4 lb   | 15 gp | sword         |                     |
      | heavy shield bash   | martial  | melee | one-handed | 1d4    | 1d3          | 1d2         | 1d6          | 20/x2    | 20     | 2          | 5 feet |                 |               |            |                      | bludgeoning |        |       | shield bash   |                     |
      | heavy spiked shield | martial  | melee | one-handed | 1d6    | 1d4          | 1d3         | 1d8          | 20/x2    | 20     | 2          | 5 feet |                 |               |            |                      | piercing    |        |       | spiked shield | spiked heavy shield |
      | trident             | martial  | melee | one-handed | 1d8    | 1d6          | 1d4         | 2d6          | 20/x2    | 20     | 2          | 5 feet | 10              | 50 feet       | thrown     | set against a charge | piercing    | 4 lb   | 15 gp |               |                     |
      | warhammer           | martial  | melee | one-handed | 1d8    | 1d6          | 1d4         | 2d6          | 20/x3    | 20     | 3          | 5 feet |                 |               |            |                      | bludgeoning | 5 lb   | 12 gp |               | war hammer          |

  @things:weapon
  Scenario Outline: Martial two-handed weapons
    Then the weapon is listed as <kind>
    And the weapon is a <category> one
    And the weapon is a <effort> weapon
    And the weapon's damage is <damage>
    And the weapon's Small damage is <Small damage>
    And the weapon's Tiny damage is <Tiny damage>
    And the weapon's Large damage is <Large damage>
    And the weapon's lowest threat is <threat>
    And the weapon's multiplier is <multiplier>
    And the weapon has the property <properties>

    Examples:
      | weapon      | category | kind  | effort     | damage | Small damage | Tiny damage | Large damage | critical | threat | multiplier | reach   | properties | special uses               | type                 | weight | cost  | kind of | also called |
      | falchion    | martial  | melee | two-handed | 2d4    | 1d6          | 1d4         | 2d6          | 18-20/x2 | 18     | 2          | 5 feet  |            |                            | slashing             | 8 lb   | 75 gp |         |             |
      | glaive      | martial  | melee | two-handed | 1d10   | 1d8          | 1d6         | 2d8          | 20/x3    | 20     | 3          | 10 feet | reach      |                            | slashing             | 10 lb  | 8 gp  |         |             |
      | greataxe    | martial  | melee | two-handed | 1d12   | 1d10         | 1d8         | 3d6          | 20/x3    | 20     | 3          | 5 feet  |            |                            | slashing             | 12 lb  | 20 gp | axe     | great axe   |
      | greatclub   | martial  | melee | two-handed | 1d10   | 1d8          | 1d6         | 2d8          | 20/x2    | 20     | 2          | 5 feet  |            |                            | bludgeoning          | 8 lb   | 5 gp  |         | great club  |
      | heavy flail | martial  | melee | two-handed | 1d10   | 1d8          | 1d6         | 2d8          | 19-20/x2 | 19     | 2          | 5 feet  |            | trip, disarm +2            | bludgeoning          | 10 lb  | 15 gp |         |             |
      | greatsword  | martial  | melee | two-handed | 2d6    | 1d10         | 1d8         | 3d6          | 19-20/x2 | 19     | 2          | 5 feet  |            |                            | slashing             | 8 lb   | 50 gp | sword   | great sword |
      | guisarme    | martial  | melee | two-handed | 2d4    | 1d6          | 1d4         | 2d6          | 20/x3    | 20     | 3          | 10 feet | reach      | trip                       | slashing             | 12 lb  | 9 gp  |         |             |
      | halberd     | martial  | melee | two-handed | 1d10   | 1d8          | 1d6         | 2d8          | 20/x3    | 20     | 3          | 5 feet  |            | trip, set against a charge | piercing or slashing | 12 lb  | 10 gp |         |             |
      | lance       | martial  | melee | two-handed | 1d8    | 1d6          | 1d4         | 2d6          | 20/x3    | 20     | 3          | 10 feet | reach      |                            | piercing             | 10 lb  | 10 gp |         |             |
      | ranseur     | martial  | melee | two-handed | 2d4    | 1d6          | 1d4         | 2d6          | 20/x3    | 20     | 3          | 10 feet | reach      | disarm +2                  | piercing             | 12 lb  | 10 gp |         |             |
      | scythe      | martial  | melee | two-handed | 2d4    | 1d6          | 1d4         | 2d6          | 20/x4    | 20     | 4          | 5 feet  |            | trip                       | piercing or slashing | 10 lb  | 18 gp |         |             |

  @things:weapon
  Scenario Outline: Martial ranged weapons
    Then the weapon is listed as <kind>
    And the weapon is a <category> one
    And the weapon's damage is <damage>
    And the weapon's Small damage is <Small damage>
    And the weapon's Tiny damage is <Tiny damage>
    And the weapon's Large damage is <Large damage>
    And the weapon's lowest threat is <threat>
    And the weapon's multiplier is <multiplier>
    And the range increment is <range increment>
    And the weapon has the property <properties>

    Examples:
      | weapon             | category | kind   | damage | Small damage | Tiny damage | Large damage | critical | threat | multiplier | range increment | maximum range | reloading     | properties      | type     | weight | cost   | kind of            | also called                        |
      | longbow            | martial  | ranged | 1d8    | 1d6          | 1d4         | 2d6          | 20/x3    | 20     | 3          | 100             | 1000 feet     | a free action | projectile, bow | piercing | 3 lb   | 75 gp  | bow                | long bow                           |
      | composite longbow  | martial  | ranged | 1d8    | 1d6          | 1d4         | 2d6          | 20/x3    | 20     | 3          | 110             | 1100 feet     | a free action | projectile, bow | piercing | 3 lb   | 100 gp | bow, composite bow | composite long bow, comp longbow   |
      | shortbow           | martial  | ranged | 1d6    | 1d4          | 1d3         | 1d8          | 20/x3    | 20     | 3          | 60              | 600 feet      | a free action | projectile, bow | piercing | 2 lb   | 30 gp  | bow                | short bow                          |
      | composite shortbow | martial  | ranged | 1d6    | 1d4          | 1d3         | 1d8          | 20/x3    | 20     | 3          | 70              | 700 feet      | a free action | projectile, bow | piercing | 2 lb   | 75 gp  | bow, composite bow | composite short bow, comp shortbow |

  @things:weapon
  Scenario Outline: Exotic light weapons
    Then the weapon is listed as <kind>
    And the weapon is a <category> one
    And the weapon is a <effort> weapon
    And the weapon's damage is <damage>
    And the weapon's Small damage is <Small damage>
    And the weapon's Tiny damage is <Tiny damage>
    And the weapon's Large damage is <Large damage>
    And the weapon's lowest threat is <threat>
    And the weapon's multiplier is <multiplier>
    And the range increment is <range increment>
    And the weapon has the property <properties>

    Examples:
      | weapon   | category | kind  | effort | damage | Small damage | Tiny damage | Large damage | critical | threat | multiplier | reach  | range increment | maximum range | properties            | special uses           | type        | weight | cost | also called         |
      | kama     | exotic   | melee | light  | 1d6    | 1d4          | 1d3         | 1d8          | 20/x2    | 20     | 2          | 5 feet |                 |               | finesse, monk         | trip, monk weapon      | slashing    | 2 lb   | 2 gp |                     |
      | nunchaku | exotic   | melee | light  | 1d6    | 1d4          | 1d3         | 1d8          | 20/x2    | 20     | 2          | 5 feet |                 |               | finesse, monk         | disarm +2, monk weapon | bludgeoning | 2 lb   | 2 gp | nunchucks, nunchuks |
      | sai      | exotic   | melee | light  | 1d4    | 1d3          | 1d2         | 1d6          | 20/x2    | 20     | 2          | 5 feet | 10              | 50 feet       | thrown, finesse, monk | disarm +4, monk weapon | bludgeoning | 1 lb   | 1 gp |                     |
      | siangham | exotic   | melee | light  | 1d6    | 1d4          | 1d3         | 1d8          | 20/x2    | 20     | 2          | 5 feet |                 |               | finesse, monk         | monk weapon            | piercing    | 1 lb   | 3 gp |                     |

  @things:weapon
  Scenario Outline: Exotic one-handed weapons
    Then the weapon is listed as <kind>
    And the weapon is a <category> one
    And the weapon is a <effort> weapon
    And the weapon's damage is <damage>
    And the weapon's Small damage is <Small damage>
    And the weapon's Tiny damage is <Tiny damage>
    And the weapon's Large damage is <Large damage>
    And the weapon's lowest threat is <threat>
    And the weapon's multiplier is <multiplier>
    And the weapon has the property <properties>

    Examples:
      | weapon         | category | kind  | effort     | damage | Small damage | Tiny damage | Large damage | critical | threat | multiplier | reach   | properties                | special uses    | type     | weight | cost  | also called                      |
      | bastard sword  | exotic   | melee | one-handed | 1d10   | 1d8          | 1d6         | 2d8          | 19-20/x2 | 19     | 2          | 5 feet  |                           |                 | slashing | 6 lb   | 35 gp |                                  |
      | dwarven waraxe | exotic   | melee | one-handed | 1d10   | 1d8          | 1d6         | 2d8          | 20/x3    | 20     | 3          | 5 feet  |                           |                 | slashing | 8 lb   | 30 gp | waraxe, war axe, dwarven war axe |
      | whip           | exotic   | melee | one-handed | 1d3    | 1d2          | 1           | 1d4          | 20/x2    | 20     | 2          | 15 feet | reach, nonlethal, finesse | trip, disarm +2 | slashing | 2 lb   | 1 gp  |                                  |

  @things:weapon
  Scenario Outline: Exotic two-handed weapons
    Then the weapon is listed as <kind>
    And the weapon is a <category> one
    And the weapon is a <effort> weapon
    And the weapon's damage is <damage>
    And the weapon's Small damage is <Small damage>
    And the weapon's Tiny damage is <Tiny damage>
    And the weapon's Large damage is <Large damage>
    And the weapon's lowest threat is <threat>
    And the weapon's multiplier is <multiplier>
    And the weapon has the property <properties>

    Examples:
      | weapon              | category | kind  | effort     | damage | Small damage | Tiny damage | Large damage | critical    | threat | multiplier | reach        | properties     | special uses         | type                     | weight | cost   | also called                       |
      | orc double axe      | exotic   | melee | two-handed | 1d8    | 1d6          | 1d4         | 2d6          | 20/x3       | 20     | 3          | 5 feet       | double         |                      | slashing                 | 15 lb  | 60 gp  | double axe                        |
      | spiked chain        | exotic   | melee | two-handed | 2d4    | 1d6          | 1d4         | 2d6          | 20/x2       | 20     | 2          | 5 or 10 feet | reach, finesse | trip, disarm +2      | piercing                 | 10 lb  | 25 gp  |                                   |
      | dire flail          | exotic   | melee | two-handed | 1d8    | 1d6          | 1d4         | 2d6          | 20/x2       | 20     | 2          | 5 feet       | double         | trip, disarm +2      | bludgeoning              | 10 lb  | 90 gp  |                                   |
      | gnome hooked hammer | exotic   | melee | two-handed | 1d8    | 1d6          | 1d4         | 2d6          | 20/x3 or x4 | 20     | 3          | 5 feet       | double         | trip                 | bludgeoning and piercing | 6 lb   | 20 gp  | hooked hammer                     |
      | two-bladed sword    | exotic   | melee | two-handed | 1d8    | 1d6          | 1d4         | 2d6          | 19-20/x2    | 19     | 2          | 5 feet       | double         |                      | slashing                 | 10 lb  | 100 gp | double sword, double-bladed sword |
      | dwarven urgrosh     | exotic   | melee | two-handed | 1d8    | 1d6          | 1d4         | 2d6          | 20/x3       | 20     | 3          | 5 feet       | double         | set against a charge | slashing or piercing     | 12 lb  | 50 gp  | urgrosh                           |

  @things:weapon
  Scenario Outline: Exotic ranged weapons
    Then the weapon is listed as <kind>
    And the weapon is a <category> one
    And the weapon's damage is <damage>
    And the weapon's Small damage is <Small damage>
    And the weapon's Tiny damage is <Tiny damage>
    And the weapon's Large damage is <Large damage>
    And the weapon's lowest threat is <threat>
    And the weapon's multiplier is <multiplier>
    And the range increment is <range increment>
    And the weapon has the property <properties>

    Examples:
      | weapon                   | category | kind   | damage | Small damage | Tiny damage | Large damage | critical | threat | multiplier | range increment | maximum range | reloading                                                          | properties           | special uses | type        | weight | cost   | kind of            | also called              |
      | bolas                    | exotic   | ranged | 1d4    | 1d3          | 1d2         | 1d6          | 20/x2    | 20     | 2          | 10              | 50 feet       |                                                                    | nonlethal, thrown    | trip         | bludgeoning | 2 lb   | 5 gp   |                    | bola                     |
      | hand crossbow            | exotic   | ranged | 1d4    | 1d3          | 1d2         | 1d6          | 19-20/x2 | 19     | 2          | 30              | 300 feet      | a move action, which provokes                                      | projectile, crossbow |              | piercing    | 2 lb   | 100 gp |                    | hand xbow                |
      | repeating heavy crossbow | exotic   | ranged | 1d10   | 1d8          | 1d6         | 2d8          | 19-20/x2 | 19     | 2          | 120             | 1200 feet     | a free action, or a full-round action that provokes for a new case | projectile, crossbow |              | piercing    | 12 lb  | 400 gp | repeating crossbow | heavy repeating crossbow |
      | repeating light crossbow | exotic   | ranged | 1d8    | 1d6          | 1d4         | 2d6          | 19-20/x2 | 19     | 2          | 80              | 800 feet      | a free action, or a full-round action that provokes for a new case | projectile, crossbow |              | piercing    | 6 lb   | 250 gp | repeating crossbow | light repeating crossbow |
      | net                      | exotic   | ranged |        |              |             |              |          |        |            | 10              | 10 feet       |                                                                    | thrown               |              |             | 6 lb   | 20 gp  |                    |                          |
      | shuriken                 | exotic   | ranged | 1d2    | 1            |             | 1d3          | 20/x2    | 20     | 2          | 10              | 50 feet       |                                                                    | thrown, monk         | monk weapon  | piercing    | 1/2 lb | 1 gp   |                    | throwing star            |
