<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<OfficeApp
  xmlns="http://schemas.microsoft.com/office/appforoffice/1.1"
  xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xmlns:bt="http://schemas.microsoft.com/office/officeappbasictypes/1.0"
  xsi:type="TaskPaneApp">
  <!-- Excel knows the add-in by this id, so it never changes. Every Override is model-translated. -->
  <Id>1106125a-bbcb-4816-b2bc-a8b4dcd59e08</Id>
  <Version>1.0.0.0</Version>
  <ProviderName>Sheet Arcade contributors</ProviderName>
  <DefaultLocale>en-US</DefaultLocale>
  <DisplayName DefaultValue="Sheet Arcade"/>
  <Description DefaultValue="Play games on a real worksheet, and learn how spreadsheets are automated.">
    <Override Locale="it-IT" Value="Gioca su un vero foglio di lavoro e scopri come si automatizzano i fogli di calcolo."/>
    <Override Locale="fr-FR" Value="Jouez sur une vraie feuille de calcul et découvrez comment automatiser un tableur."/>
    <Override Locale="ru-RU" Value="Играйте прямо на листе и учитесь автоматизировать электронные таблицы."/>
    <Override Locale="zh-CN" Value="在真正的工作表上玩游戏，并学习电子表格自动化。"/>
    <Override Locale="zh-TW" Value="在真正的工作表上玩遊戲，並學習試算表自動化。"/>
  </Description>
  <IconUrl DefaultValue="https://localhost:3000/assets/icon-32.png"/>
  <HighResolutionIconUrl DefaultValue="https://localhost:3000/assets/icon-64.png"/>
  <SupportUrl DefaultValue="https://localhost:3000/taskpane.html"/>
  <Hosts>
    <Host Name="Workbook"/>
  </Hosts>
  <Requirements>
    <Sets DefaultMinVersion="1.12">
      <Set Name="ExcelApi" MinVersion="1.12"/>
    </Sets>
  </Requirements>
  <DefaultSettings>
    <SourceLocation DefaultValue="https://localhost:3000/taskpane.html"/>
  </DefaultSettings>
  <Permissions>ReadWriteDocument</Permissions>
  <VersionOverrides xmlns="http://schemas.microsoft.com/office/taskpaneappversionoverrides" xsi:type="VersionOverridesV1_0">
    <Hosts>
      <Host xsi:type="Workbook">
        <DesktopFormFactor>
          <GetStarted>
            <Title resid="Name"/>
            <Description resid="GetStarted.Description"/>
            <LearnMoreUrl resid="Taskpane.Url"/>
          </GetStarted>
          <ExtensionPoint xsi:type="PrimaryCommandSurface">
            <OfficeTab id="TabHome">
              <Group id="SheetArcade.Group">
                <Label resid="Group.Label"/>
                <Icon>
                  <bt:Image size="16" resid="Icon.16"/>
                  <bt:Image size="32" resid="Icon.32"/>
                  <bt:Image size="64" resid="Icon.64"/>
                  <bt:Image size="80" resid="Icon.80"/>
                </Icon>
                <Control xsi:type="Button" id="SheetArcade.Open">
                  <Label resid="Name"/>
                  <Supertip>
                    <Title resid="Name"/>
                    <Description resid="Open.Tooltip"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="Icon.16"/>
                    <bt:Image size="32" resid="Icon.32"/>
                    <bt:Image size="64" resid="Icon.64"/>
                    <bt:Image size="80" resid="Icon.80"/>
                  </Icon>
                  <Action xsi:type="ShowTaskpane">
                    <TaskpaneId>SheetArcade.Pane</TaskpaneId>
                    <SourceLocation resid="Taskpane.Url"/>
                  </Action>
                </Control>
              </Group>
            </OfficeTab>
          </ExtensionPoint>
        </DesktopFormFactor>
      </Host>
    </Hosts>
    <Resources>
      <bt:Images>
        <bt:Image id="Icon.16" DefaultValue="https://localhost:3000/assets/icon-16.png"/>
        <bt:Image id="Icon.32" DefaultValue="https://localhost:3000/assets/icon-32.png"/>
        <bt:Image id="Icon.64" DefaultValue="https://localhost:3000/assets/icon-64.png"/>
        <bt:Image id="Icon.80" DefaultValue="https://localhost:3000/assets/icon-80.png"/>
      </bt:Images>
      <bt:Urls>
        <bt:Url id="Taskpane.Url" DefaultValue="https://localhost:3000/taskpane.html"/>
      </bt:Urls>
      <bt:ShortStrings>
        <bt:String id="Name" DefaultValue="Sheet Arcade"/>
        <bt:String id="Group.Label" DefaultValue="Games">
          <bt:Override Locale="it-IT" Value="Giochi"/>
          <bt:Override Locale="fr-FR" Value="Jeux"/>
          <bt:Override Locale="ru-RU" Value="Игры"/>
          <bt:Override Locale="zh-CN" Value="游戏"/>
          <bt:Override Locale="zh-TW" Value="遊戲"/>
        </bt:String>
      </bt:ShortStrings>
      <bt:LongStrings>
        <bt:String id="Open.Tooltip" DefaultValue="Open the games and lessons.">
          <bt:Override Locale="it-IT" Value="Apri i giochi e le lezioni."/>
          <bt:Override Locale="fr-FR" Value="Ouvrir les jeux et les leçons."/>
          <bt:Override Locale="ru-RU" Value="Открыть игры и уроки."/>
          <bt:Override Locale="zh-CN" Value="打开游戏和课程。"/>
          <bt:Override Locale="zh-TW" Value="開啟遊戲和課程。"/>
        </bt:String>
        <bt:String id="GetStarted.Description" DefaultValue="On the Home tab, choose Sheet Arcade to play.">
          <bt:Override Locale="it-IT" Value="Nella scheda Home, scegli Sheet Arcade per giocare."/>
          <bt:Override Locale="fr-FR" Value="Dans l’onglet Accueil, choisissez Sheet Arcade pour jouer."/>
          <bt:Override Locale="ru-RU" Value="Чтобы играть, выберите Sheet Arcade на вкладке «Главная»."/>
          <bt:Override Locale="zh-CN" Value="在“开始”选项卡上选择 Sheet Arcade 即可开始游戏。"/>
          <bt:Override Locale="zh-TW" Value="在「常用」索引標籤上選擇 Sheet Arcade 即可開始遊戲。"/>
        </bt:String>
      </bt:LongStrings>
    </Resources>
  </VersionOverrides>
</OfficeApp>
