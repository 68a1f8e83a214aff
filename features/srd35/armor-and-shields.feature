Feature: Armor and shields
  Source: Equipment > Armor

  @things:armor
  Scenario Outline: Suits of armor
    Then the armor is <category> armor
    And the armor's own bonus is <armor bonus>
    And the armor's Dexterity limit is <maximum Dexterity bonus>
    And the armor's check penalty is <check penalty>
    And the armor's spell failure is <chance of failed arcane spells>
    And the armor is made of <material>

    Examples:
      | armor           | category | armor bonus | maximum Dexterity bonus | check penalty | chance of failed arcane spells | slows a wearer to                             | time to don          | time to don hastily | time to remove | weight | cost     | material | also called                                                     |
      | padded armor    | light    | +1          | +8                      | 0             | 5%                             | no less than usual                            | 1 minute             | 5 rounds            | 1 minute       | 10 lb  | 5 gp     |          | padded, padded armour                                           |
      | leather armor   | light    | +2          | +6                      | 0             | 10%                            | no less than usual                            | 1 minute             | 5 rounds            | 1 minute       | 15 lb  | 10 gp    |          | leather, leather armour                                         |
      | studded leather | light    | +3          | +5                      | -1            | 15%                            | no less than usual                            | 1 minute             | 5 rounds            | 1 minute       | 20 lb  | 25 gp    | metal    | studded leather armor, studded leather armour, studded          |
      | chain shirt     | light    | +4          | +4                      | -2            | 20%                            | no less than usual                            | 1 minute             | 5 rounds            | 1 minute       | 25 lb  | 100 gp   | metal    | chainshirt                                                      |
      | hide armor      | medium   | +3          | +4                      | -3            | 20%                            | 20 feet from 30, or 15 from 20 unless a dwarf | 1 minute             | 5 rounds            | 1 minute       | 25 lb  | 15 gp    |          | hide armour                                                     |
      | scale mail      | medium   | +4          | +3                      | -4            | 25%                            | 20 feet from 30, or 15 from 20 unless a dwarf | 4 minutes            | 1 minute            | 1 minute       | 30 lb  | 50 gp    | metal    | scalemail, scale armor                                          |
      | chainmail       | medium   | +5          | +2                      | -5            | 30%                            | 20 feet from 30, or 15 from 20 unless a dwarf | 4 minutes            | 1 minute            | 1 minute       | 40 lb  | 150 gp   | metal    | chain mail                                                      |
      | breastplate     | medium   | +5          | +3                      | -4            | 25%                            | 20 feet from 30, or 15 from 20 unless a dwarf | 4 minutes            | 1 minute            | 1 minute       | 30 lb  | 200 gp   | metal    | breast plate                                                    |
      | splint mail     | heavy    | +6          | +0                      | -7            | 40%                            | 20 feet from 30, or 15 from 20 unless a dwarf | 4 minutes            | 1 minute            | 1 minute       | 45 lb  | 200 gp   | metal    | splint armor                                                    |
      | banded mail     | heavy    | +6          | +1                      | -6            | 35%                            | 20 feet from 30, or 15 from 20 unless a dwarf | 4 minutes            | 1 minute            | 1 minute       | 35 lb  | 250 gp   | metal    | banded armor                                                    |
      | half-plate      | heavy    | +7          | +0                      | -7            | 40%                            | 20 feet from 30, or 15 from 20 unless a dwarf | 4 minutes, with help | 4 minutes           | 1d4+1 minutes  | 50 lb  | 600 gp   | metal    | halfplate, half-plate armor                                     |
      | full plate      | heavy    | +8          | +1                      | -6            | 35%                            | 20 feet from 30, or 15 from 20 unless a dwarf | 4 minutes, with help | 4 minutes           | 1d4+1 minutes  | 50 lb  | 1,500 gp | metal    | fullplate, full plate armor, plate armor, plate mail, platemail |

  @things:shield
  Scenario Outline: Shields
    Then the shield's own bonus is <shield bonus>
    And the shield's check penalty is <check penalty>
    And the shield's spell failure is <chance of failed arcane spells>
    And the shield is made of <material>

    Examples:
      | shield              | shield bonus | maximum Dexterity bonus | check penalty | chance of failed arcane spells | weight | cost  | kind of      | material | also called        |
      | buckler             | +1           |                         | -1            | 5%                             | 5 lb   | 15 gp |              | metal    |                    |
      | light wooden shield | +1           |                         | -1            | 5%                             | 5 lb   | 3 gp  | light shield |          | light wood shield  |
      | light steel shield  | +1           |                         | -1            | 5%                             | 6 lb   | 9 gp  | light shield | metal    | light metal shield |
      | heavy wooden shield | +2           |                         | -2            | 15%                            | 10 lb  | 7 gp  | heavy shield |          | heavy wood shield  |
      | heavy steel shield  | +2           |                         | -2            | 15%                            | 15 lb  | 20 gp | heavy shield | metal    | heavy metal shield |
      | tower shield        | +4           | +2                      | -10           | 50%                            | 45 lb  | 30 gp |              |          |                    |

  @things:armor
  Scenario: Chain shirt
    A steel cap comes with it.

  @things:armor
  Scenario: Breastplate
    A helmet and greaves come with it, but no gauntlets.

  @things:armor
  Scenario: Full plate
    Gauntlets, boots, a visored helmet and padding come with it. A master armorsmith must fit each suit to its wearer.
    Refitting a captured one costs 2d4 x 100 gp.

  @things:shield
  Scenario: Buckler
    It straps to the forearm, and does not hinder a bow or a crossbow. That arm can wield a weapon, or help with a
    two-handed one, at a further -1 to hit. You then get no AC from the buckler until the round ends. It cannot bash.

    - Can I use a bow with it? Yes. A buckler gives no penalty with a bow or a crossbow.
    - Can I use a weapon with that arm? Yes. You take -1 to hit, and get no AC from the buckler until the round ends.
    - Do I keep its AC after using a weapon with that arm? No. Once that arm uses a weapon, you get no AC from the
      buckler until the round ends.
    - Can I bash with it? No. You cannot bash with a buckler.

  @things:shield
  Scenario: Light wooden shield
    That hand can carry something else, but cannot use a weapon. It bashes as a light off-hand weapon.

    - Can I hold something in that hand? Yes. The hand behind a light shield can carry an item, but cannot use a weapon.

  @things:shield
  Scenario: Light steel shield
    That hand can carry something else, but cannot use a weapon. It bashes as a light off-hand weapon.

    - Can I hold something in that hand? Yes. The hand behind a light shield can carry an item, but cannot use a weapon.

  @things:shield
  Scenario: Heavy wooden shield
    That hand can do nothing else. It bashes as a one-handed weapon in the off hand.

    - Can I hold something in that hand? No. The hand behind a heavy wooden shield can do nothing else.

  @things:shield
  Scenario: Heavy steel shield
    That hand can do nothing else. It bashes as a one-handed weapon in the off hand.

    - Can I hold something in that hand? No. The hand behind a heavy steel shield can do nothing else.

  @things:shield
  Scenario: Tower shield
    Your attacks are at -2 while you use it, and that hand can do nothing else. It cannot bash.

    In place of its bonus, it can give you total cover if you give up your attacks. A targeted spell can still be cast
    on you through the shield.

    The table limits your Dexterity bonus to +2 with it, though the text says that shields set no limit. We follow the
    table.

    - Can I bash with it? No. You cannot bash with a tower shield.
    - Can it give total cover? Yes. You can use a tower shield as total cover, if you give up your attacks.
    - Can I attack while I use it as cover? No. Using a tower shield as total cover costs you your attacks.
    - Does its cover stop targeted spells? No. A caster can target you by targeting the tower shield that you hold.
    - Does it hamper my attacks? Yes. You take -2 on attack rolls while you use a tower shield.
    - Can I hold something in that hand? No. The hand behind a tower shield can do nothing else.
